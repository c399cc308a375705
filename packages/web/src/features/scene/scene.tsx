import { ChatLine } from '@applejack/chat/contract';
import { NearbyView, PositionView, ThingsView } from '@applejack/world/contract';
import type { Renderer } from 'pixi.js';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useClients } from '../../kit/clients.ts';
import { t } from '../../kit/language.ts';
import { useSession } from '../../kit/session.ts';
import { usePlay } from '../../kit/play.ts';
import { pageRenderer } from './stage.ts';
import { steerByKeys } from './steering.ts';
import { RESIZED } from './tag.ts';
import { TownScene } from './town-scene.ts';

/** The canvas, and all that feeds it. */
export function Scene(): JSX.Element {
  const { attempt, connection } = useSession();
  const { me, map, destination, walkTo } = usePlay();
  const clients = useClients();
  const [renderer, setRenderer] = useState<Renderer>();
  const host = useRef<HTMLDivElement>(null);
  const tags = useRef<HTMLDivElement>(null);
  const current = useRef<TownScene | undefined>(undefined);

  useEffect(() => attempt(pageRenderer().then(setRenderer)), []);
  useEffect(() => current.current?.headFor(destination), [destination]);
  useEffect(() => {
    if (!renderer || !tags.current) return undefined;
    host.current?.prepend(renderer.canvas);
    const scene = (current.current = new TownScene(renderer, tags.current, map, me.id));
    const listening = new AbortController();
    if (map.space === 'map')
      steerByKeys(connection, listening.signal, (heading) => scene.steer(heading));
    addEventListener('resize', () => scene.stage.fit(), { signal: listening.signal });
    tags.current.addEventListener(RESIZED, () => scene.stage.wake(), { signal: listening.signal });
    scene.showFigures(connection.figures);
    const releases = [
      connection.onSight((figures) => scene.showFigures(figures)),
      connection.watch(ThingsView, (outcome) =>
        scene.showThings(outcome.ok ? outcome.value.things : []),
      ),
      connection.watch(PositionView, (outcome) => {
        if (outcome.ok) scene.speeds = outcome.value;
        scene.stage.wake();
      }),
      connection.watch(NearbyView, (outcome) => {
        const others = outcome.ok ? outcome.value.characters : [];
        scene.cast.conditions = new Map(others.map((other) => [other.id, other]));
        scene.stage.wake();
      }),
      connection.onNotice(ChatLine, ({ channel, isAloud, speaker, text }) => {
        if (speaker && isAloud) scene.cast.people.get(speaker.characterId)?.tag.say(text, channel);
      }),
    ];
    return (): void => {
      for (const release of releases) release();
      listening.abort();
      current.current = undefined;
      scene.destroy();
    };
  }, [renderer, connection, map, me.id]);
  useEffect(() => {
    const drawers = clients.flatMap(({ definition }) => Object.entries(definition.things ?? {}));
    current.current?.cast.drawWith(new Map(drawers));
  }, [clients, renderer, connection, map, me.id]);

  return (
    <div
      ref={host}
      class="scene"
      role="region"
      aria-label={t('The town')}
      onClick={({ clientX, clientY, shiftKey }) => {
        if (current.current) walkTo(current.current.pointAt(clientX, clientY), shiftKey);
      }}
    >
      <div ref={tags} class="tags" />
    </div>
  );
}
