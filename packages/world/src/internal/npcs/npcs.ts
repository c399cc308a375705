import { Refusal } from '@applejack/core';
import { NpcSaid, npcPoseAt, type ShownNpc } from '../../contract.ts';
import { NpcKinds, type Npc, type NpcKey, type Npcs } from '../../npcs.ts';
import type { Deps } from '../deps.ts';
import { OutOfReach } from '../messages.ts';
import type { MovementParts } from '../movement/parts.ts';
import { AreaGrid } from '../space/grid.ts';
import { gapBetween, headingBetween, pointOf, type Point, type Pose } from '../space/points.ts';
import { place, type PlacedNpc } from './placing.ts';

const HOLD_MS = 8000;
/** How long ago a walker may have been in reach. An offer lags, and so does the hand that takes it. */
const GRACE_MS = [0, 1000, 2000, 3000];
const MAX_HOLDS = 4096;

/** How far behind its timetable a walker is, from stopping to talk. A restart forgets it. */
interface Hold {
  readonly delayMs: number;
  readonly resumesAtMs: number;
  readonly heading: number;
}

export interface NpcStore {
  readonly service: Npcs;
  /** Those who stand within so many metres, or whose routes may pass there. Nearest first. */
  around(viewerId: string, point: Point, metres: number): PlacedNpc[];
  /** What `npcPoseAt` needs. */
  motionOf(npc: PlacedNpc): Point & Pick<ShownNpc, 'heading' | 'walk'>;
  /** Where one is now. */
  pointOf(npc: PlacedNpc): Point;
  /** Those in reach, with where they are. A view that calls it follows walkers as they come and go. */
  inReach(characterId: string): { npc: PlacedNpc; at: Point }[];
}

const keyOf = ({ kind, id }: NpcKey): string => `${kind} ${id}`;

export function createNpcStore(deps: Deps, { liveMap, wakeups }: MovementParts): NpcStore {
  const { clock, messages, notices, npcs, reachPolicy, registries, store, views, world } = deps;
  const kinds = registries.open(NpcKinds);
  const holds = new Map<string, Hold>();
  const held = views.signal();

  const placeAll = (kind: string, all: readonly Npc[] = [], isPrivate = false): PlacedNpc[] =>
    all.flatMap((npc) => place(liveMap, kind, npc, isPrivate) ?? []);

  const sharedGrids = views.memo(() => {
    const all: PlacedNpc[] = [];
    kinds.forEachIsolated((kind) => all.push(...placeAll(kind.name, kind.all?.())));
    const instances = [...new Set(all.map(({ instance }) => instance))];
    return new Map(
      instances.map((each) => [each, new AreaGrid(all.filter((npc) => npc.instance === each))]),
    );
  });

  const privateTo = views.memo((viewerId) => {
    const all: PlacedNpc[] = [];
    kinds.forEachIsolated((kind) => all.push(...placeAll(kind.name, kind.of?.(viewerId), true)));
    return all;
  });

  function around(viewerId: string, point: Point, metres: number): PlacedNpc[] {
    const shared = sharedGrids('').get(point.instance)?.around(point, metres) ?? [];
    return [...privateTo(viewerId), ...shared]
      .filter((npc) => gapBetween(point, npc) <= metres)
      .sort((a, b) => gapBetween(point, a) - gapBetween(point, b));
  }

  function find(viewerId: string, { kind: name, id }: NpcKey): PlacedNpc | undefined {
    const kind = kinds.get(name);
    const own = kind?.of?.(viewerId).find((npc) => npc.id === id);
    const npc = own ?? kind?.all?.().find((each) => each.id === id);
    return npc && place(liveMap, name, npc, own !== undefined);
  }

  function motionOf(npc: PlacedNpc): ReturnType<NpcStore['motionOf']> {
    const { start, steps, phaseMs } = npc;
    const { x, y, z, instance } = start;
    if (!steps.length) return { x, y, z, instance, heading: npc.heading };
    held.read(keyOf(npc));
    const { delayMs = 0, resumesAtMs = 0, heading = npc.heading } = holds.get(keyOf(npc)) ?? {};
    return { x, y, z, instance, heading, walk: { steps, startMs: phaseMs + delayMs, resumesAtMs } };
  }

  const pointNow = (npc: PlacedNpc, agoMs = 0): Point =>
    npc.steps.length ? pointOf(npcPoseAt(motionOf(npc), clock.now() - agoMs)) : npc.start;

  function hold(npc: PlacedNpc, facing: Point): void {
    const [key, nowMs] = [keyOf(npc), clock.now()];
    const { delayMs = 0, resumesAtMs: before = 0 } = holds.get(key) ?? {};
    const heading = headingBetween(pointNow(npc), facing) ?? npc.heading;
    const resumesAtMs = nowMs + HOLD_MS;
    holds.delete(key);
    holds.set(key, {
      heading,
      resumesAtMs,
      delayMs: delayMs + resumesAtMs - Math.max(nowMs, before),
    });
    held.changed(key);
    const [oldest] = holds.keys();
    if (holds.size > MAX_HOLDS && oldest !== undefined && holds.delete(oldest))
      held.changed(oldest);
  }

  const service: Npcs = {
    poseOf(characterId, key): Pose | undefined {
      const npc = find(characterId, key);
      const pose = npc && npcPoseAt(motionOf(npc), clock.now());
      return pose && { ...pointOf(pose), heading: pose.heading };
    },
    isInReach(characterId, key): boolean {
      const npc = find(characterId, key);
      return !!npc && GRACE_MS.some((agoMs) => world.canReach(characterId, pointNow(npc, agoMs)));
    },
    requireReach(characterId, key): void {
      if (!npcs.isInReach(characterId, key)) throw new Refusal(OutOfReach());
    },
    say(characterId, key, text): void {
      const npc = find(characterId, key);
      if (!npc) return;
      notices.send({ characterId }, NpcSaid, (locale) => ({
        kind: npc.kind,
        id: npc.id,
        name: messages.format(npc.name, locale),
        text: messages.format(text, locale),
      }));
      if (!npc.steps.length) return;
      const facing = world.positionOf(characterId);
      store.afterCommit(() => {
        hold(npc, facing);
      });
    },
  };

  return {
    service,
    around,
    motionOf,
    pointOf: pointNow,
    inReach(characterId): { npc: PlacedNpc; at: Point }[] {
      const from = world.positionOf(characterId);
      const metres = reachPolicy.metresOf({ characterId });
      return around(characterId, from, metres).flatMap((npc) => {
        const at = pointNow(npc);
        const gap = gapBetween(from, at);
        // It cannot come into reach sooner than this. Within reach, a wall may hide it at any step.
        if (npc.steps.length)
          wakeups.at(clock.now() + Math.max(((gap - metres) / npc.metresPerSecond) * 1000, 1));
        return gap <= metres && world.canReach(characterId, at) ? [{ npc, at }] : [];
      });
    },
  };
}
