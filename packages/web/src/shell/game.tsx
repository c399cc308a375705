import { Walk, type Point } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSession } from '../kit/session.ts';
import { Chat } from '../features/chat/chat.tsx';
import { Guide } from './guide.tsx';
import { Interactions } from '../features/world/interactions.tsx';
import { Minimap } from '../features/scene/minimap.tsx';
import { Panels } from './panels.tsx';
import { Progress } from '../features/world/progress.tsx';
import { Toolbar } from './toolbar.tsx';
import { TradeRequests } from '../features/commerce/trade-requests.tsx';
import { PlayContext, type Opened, type Play } from '../kit/play.ts';
import { Scene } from '../features/scene/scene.tsx';
import { OpenWindow } from './open-window.tsx';

/** The town, with the HUD over it. */
export function Game({ me, map }: Pick<Play, 'me' | 'map'>): JSX.Element {
  const { attempt, connection } = useSession();
  const milestonesKey = `applejack.milestones.${me.id}`;
  const [milestones, setMilestones] = useState(
    localStorage.getItem(milestonesKey)?.split(' ') ?? [],
  );
  const [opened, open] = useState<Opened>();
  const [destination, setDestination] = useState<Point>();

  const walkTo: Play['walkTo'] = (target, run = false) => {
    const isPlace = typeof target === 'string';
    setDestination(isPlace ? undefined : target);
    attempt(
      connection
        .run(Walk, isPlace ? { place: target, run } : { ...target, run })
        .catch((error: unknown) => {
          setDestination(undefined);
          throw error;
        }),
    );
  };
  const reach: Play['reach'] = (milestone, isReached = true) => {
    const next = [
      ...milestones.filter((other) => other !== milestone),
      ...(isReached ? [milestone] : []),
    ];
    localStorage.setItem(milestonesKey, next.join(' '));
    setMilestones(next);
  };

  return (
    <PlayContext.Provider value={{ me, map, opened, open, destination, walkTo, milestones, reach }}>
      <Scene />
      <main class="hud">
        <div class="left">
          <Panels />
          <Chat />
        </div>
        <div class="middle">
          <TradeRequests />
          <Progress />
          <Toolbar />
        </div>
        <div class="right">
          <Minimap />
          <Guide />
          <Interactions />
        </div>
        <OpenWindow />
      </main>
    </PlayContext.Provider>
  );
}
