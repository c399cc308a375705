import { defineCommand, defineEvent, definePermission, defineView } from '@applejack/core';
import { z } from 'zod';

/** It is sent again only when the time is set. Count on from it with `hourAt`. */
export const DaytimeView = defineView({
  name: 'world.daytime',
  description: 'The time of day, and how fast it passes',
  actor: 'any',
  output: z.object({
    /** The hour at the world time `atMs`. */
    hour: z.number(),
    atMs: z.number(),
    /** How many real minutes a day takes. With 0 the hour stands still. */
    dayMinutes: z.number(),
    dawnHour: z.number(),
    duskHour: z.number(),
  }),
});
/** The value of `world.daytime`. */
export type Day = Readonly<z.output<typeof DaytimeView.output>>;

/** The hour at a world time, from 0 to under 24. */
export function hourAt({ hour, atMs, dayMinutes }: Day, nowMs: number): number {
  const passed = dayMinutes ? ((nowMs - atMs) * 24) / (dayMinutes * 60_000) : 0;
  return (((hour + passed) % 24) + 24) % 24;
}

/** How dark an hour is, from 0 to 1. It changes over the two hours around dawn, and around dusk. */
export function darknessAt({ dawnHour, duskHour }: Day, hour: number): number {
  const intoNight = Math.max(dawnHour - hour, hour - duskHour);
  return Math.min(Math.max((intoNight + 1) / 2, 0), 1);
}

/** Night has ended, by itself or because the time was set. */
export const DayBroke = defineEvent('world.day-broke', z.object({}));
/** Night has begun, by itself or because the time was set. */
export const NightFell = defineEvent('world.night-fell', z.object({}));

/** Lets staff set the time of day. */
export const ChangeTime = definePermission({
  name: 'world.set-time',
  description: 'Set the time of day',
  roles: ['admin'],
});

/** The day goes on from there. */
export const SetTime = defineCommand({
  name: 'world.set-time',
  description: 'Set the time of day',
  alias: 'settime',
  actor: 'any',
  permission: ChangeTime,
  input: z.object({ hour: z.int().min(0).max(23), minute: z.int().min(0).max(59).optional() }),
});
