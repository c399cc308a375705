import { PanelOpened, PanelsView } from '@applejack/core';
import { Walk, type Point } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PanelArea } from '../kit/panel-area.tsx';
import { useSession, useView } from '../kit/session.ts';
import { HudParts } from './hud-parts.tsx';
import { Panels } from './panels.tsx';
import { Toolbar } from './toolbar.tsx';
import { PlayContext, type Opened, type Play } from '../kit/play.ts';
import { OpenWindow } from './open-window.tsx';

/** The town, with the HUD over it. */
export function Game(given: Pick<Play, 'me' | 'map' | 'features'>): JSX.Element {
  const { attempt, connection } = useSession();
  const [opened, open] = useState<Opened>();
  const [destination, setDestination] = useState<Point>();
  const panels = useView(PanelsView)?.panels ?? [];
  useEffect(() => connection.onNotice(PanelOpened, open, { catchUp: true }), [connection]);

  const walkTo: Play['walkTo'] = (target, run = false) => {
    const isPlace = typeof target === 'string';
    setDestination(isPlace ? undefined : target);
    attempt(
      connection
        .run(Walk, isPlace ? { place: target, run } : { x: target.x, y: target.y, run })
        .catch((error: unknown) => {
          setDestination(undefined);
          throw error;
        }),
    );
  };

  return (
    <PlayContext.Provider value={{ ...given, panels, opened, open, destination, walkTo }}>
      <HudParts area="scene" />
      <main class="hud">
        <div class="left">
          <Panels />
          <HudParts area="bottomLeft" />
        </div>
        <div class="middle">
          <div class="prompts">
            <PanelArea area="prompts" class="card prompt" />
            <HudParts area="bottomMiddle" />
          </div>
          <Toolbar />
        </div>
        <div class="right">
          <div class="corner">
            <HudParts area="topRight" />
            <PanelArea area="aside" class="card aside" />
          </div>
          <HudParts area="bottomRight" />
        </div>
        <OpenWindow />
      </main>
    </PlayContext.Provider>
  );
}
