import { Look } from '@applejack/characters';
import { Text } from '@applejack/core';
import { z } from 'zod';
import type { Npc, NpcKey } from '../../npcs.ts';
import type { LiveMap } from '../space/live-map.ts';
import { isSameInstance, toHeading, type Area, type Point } from '../space/points.ts';
import { pointAt } from '../space/spots.ts';
import { lapOf, type Step } from './laps.ts';

export const MAX_STOPS = 32;
export const Pace = z.number().min(0.1).max(20);
export const Pause = z.number().min(0).max(3600);

const SKINS = ['#f3cfae', '#e0ac7e', '#c68a5b', '#94603c', '#6b4328'];
const HAIRS = ['#2b2320', '#5a3a22', '#a5652d', '#d9b25f', '#b9b9b9'];
const TOPS = ['#b5524a', '#4f7d4a', '#3f62a8', '#c9963c', '#7c5aa6', '#3f8f8f', '#d8d2c0'];
const BOTTOMS = ['#343a4a', '#4a3b2e', '#55606b'];

const Checked = z.compile(
  z.object({
    id: z.string().min(1),
    name: Text,
    caption: Text.optional(),
    look: Look.partial().optional(),
    heading: z.number().optional(),
    route: z.array(z.unknown()).max(MAX_STOPS).optional(),
    pauseSeconds: Pause.optional(),
    metresPerSecond: Pace.optional(),
  }),
);

/** An NPC on the map. As an area, it is all the ground that it can be on. */
export interface PlacedNpc extends NpcKey, Area {
  readonly name: Text;
  readonly caption: Text | undefined;
  readonly look: Look;
  readonly start: Point;
  readonly heading: number;
  readonly metresPerSecond: number;
  /** Empty for one that stands. */
  readonly steps: readonly Step[];
  /** Keeps two on one route apart. */
  readonly phaseMs: number;
  readonly isPrivate: boolean;
}

function hashOf(text: string): number {
  let hash = 2166136261;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 16777619);
  return hash >>> 0;
}

function lookOf({ id, look = {} }: Npc): Look {
  const pick = (part: string, choices: readonly string[]): string | undefined =>
    choices[hashOf(`${part} ${id}`) % choices.length];
  return Look.parse({
    ...look,
    skin: look.skin ?? pick('skin', SKINS),
    hair: look.hair ?? pick('hair', HAIRS),
    hairStyle: look.hairStyle ?? pick('style', ['short', 'long', 'bun']),
    top: look.top ?? pick('top', TOPS),
    bottom: look.bottom ?? pick('bottom', BOTTOMS),
  });
}

function boundsOf(points: readonly Point[]): Area {
  const span = (values: number[]): [number, number] => {
    const least = values.reduce((a, b) => Math.min(a, b));
    return [least, values.reduce((a, b) => Math.max(a, b)) - least];
  };
  const [x, width] = span(points.map((point) => point.x));
  const [y, height] = span(points.map((point) => point.y));
  const [z, rise] = span(points.map((point) => point.z ?? 0));
  return { x, y, z, width, height, rise };
}

/** Nothing for one that has nowhere to stand. It throws for one that is badly written. */
export function place(
  liveMap: LiveMap,
  kind: string,
  npc: Npc,
  isPrivate: boolean,
): PlacedNpc | undefined {
  Checked.parse(npc);
  const { id, name, caption, heading = 180, route = [] } = npc;
  const { pauseSeconds = 4, metresPerSecond = 1.2 } = npc;
  const start = pointAt(liveMap, npc.at);
  const layout = start && liveMap.layoutOf(start.instance);
  if (!start || !layout || !liveMap.isOpen(start)) return undefined;
  const stops = route
    .flatMap((spot) => pointAt(liveMap, spot, start.instance) ?? [])
    .filter((stop) => isSameInstance(start, stop));
  const steps = stops.length
    ? lapOf(layout, [start, ...stops], metresPerSecond, pauseSeconds * 1000)
    : [];
  return Object.assign(boundsOf([start, ...steps]), {
    kind,
    id,
    name,
    caption,
    start,
    steps,
    metresPerSecond,
    isPrivate,
    instance: start.instance,
    heading: toHeading(heading),
    look: lookOf(npc),
    phaseMs: hashOf(id) % (steps.at(-1)?.atMs ?? 1),
  });
}
