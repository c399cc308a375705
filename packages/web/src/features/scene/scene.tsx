import { ChatLine } from '@applejack/chat/contract';
import {
  AimView,
  MarkersView,
  NearbyView,
  NpcSaid,
  NpcsView,
  PositionView,
  Streak,
  ThingsView,
} from '@applejack/world/contract';
import type { Renderer } from 'pixi.js';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useClients } from '../../kit/clients.ts';
import { t } from '../../kit/language.ts';
import { useSession, useView } from '../../kit/session.ts';
import { usePlay } from '../../kit/play.ts';
import { headingOf, showHeading, useTrigger } from './aim.ts';
import { useDaytime } from './daytime.tsx';
import { pageRenderer } from './stage.ts';
import { steerByKeys } from './steering.ts';
import { showStreak } from './streaks.ts';
import { RESIZED } from './tag.ts';
import { TownScene } from './town-scene.ts';

/** The character is always in the middle of the screen. */
const headingTo = ({ clientX, clientY }: MouseEvent): number =>
  headingOf(clientX - innerWidth / 2, clientY - innerHeight / 2);

/** The canvas, and all that feeds it. */
export function Scene(): JSX.Element {
  const { attempt, connection, show, worldNowMs } = useSession();
  const { me, map, destination, walkTo } = usePlay();
  const clients = useClients();
  const darkness = useDaytime()?.darkness ?? 0;
  const [renderer, setRenderer] = useState<Renderer>();
  const host = useRef<HTMLDivElement>(null);
  const tags = useRef<HTMLDivElement>(null);
  const current = useRef<TownScene | undefined>(undefined);
  const aim = useView(AimView)?.aim;
  const trigger = useTrigger();
  /** Whether the last press was a mouse's on an aim, so that its click does not walk. */
  const wasAimed = useRef(false);

  function walk({ clientX, clientY, shiftKey }: MouseEvent): void {
    if (current.current) walkTo(current.current.pointAt(clientX, clientY), shiftKey);
  }

  useEffect(() => attempt(pageRenderer().then(setRenderer)), []);
  useEffect(() => current.current?.headFor(destination), [destination]);
  useEffect(() => {
    if (!renderer || !tags.current) return undefined;
    host.current?.prepend(renderer.canvas);
    const scene = (current.current = new TownScene(renderer, tags.current, map, me.id, {
      nowMs: (): number => worldNowMs?.() ?? 0,
      runTo: (point): void => walkTo(point, true),
    }));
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
      connection.watch(NpcsView, (outcome) =>
        scene.extras.show(outcome.ok ? outcome.value.npcs : []),
      ),
      connection.watch(MarkersView, (outcome) =>
        scene.pins.show(outcome.ok ? outcome.value.markers : []),
      ),
      connection.onNotice(NpcSaid, (said) => {
        if (!scene.extras.say(said, said.text)) show(`${said.name}: ${said.text}`, 'info');
      }),
      connection.watch(PositionView, (outcome) => {
        if (outcome.ok) scene.speeds = outcome.value;
        scene.stage.wake();
      }),
      connection.watch(NearbyView, (outcome) => {
        const others = outcome.ok ? outcome.value.characters : [];
        scene.cast.conditions = new Map(others.map((other) => [other.id, other]));
        scene.stage.wake();
      }),
      connection.onNotice(Streak, (streak) => {
        if (tags.current) showStreak(tags.current, scene.cast, me.id, streak);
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
  useEffect(() => current.current?.darken(darkness), [darkness, renderer, connection, map, me.id]);

  return (
    <div
      ref={host}
      class={aim ? 'scene aiming' : 'scene'}
      role="region"
      aria-label={t('The town')}
      onPointerMove={(event) => {
        if (aim && event.pointerType === 'mouse') showHeading(headingTo(event));
      }}
      onPointerDown={(event) => {
        wasAimed.current = !!aim && event.pointerType === 'mouse';
        if (aim && wasAimed.current && event.button === 0) trigger(aim, headingTo(event));
      }}
      onClick={(event) => {
        if (!wasAimed.current) walk(event);
      }}
      onContextMenu={(event) => {
        if (!aim) return;
        event.preventDefault();
        walk(event);
      }}
    >
      <div ref={tags} class="tags" />
      {aim && <div class="aim-line" style={{ '--length': aim.metres }} />}
    </div>
  );
}
