import { defineTable, type Release } from '@applejack/core';
import { z } from 'zod';
import {
  DayBroke,
  DaytimeView,
  NightFell,
  SetTime,
  hourAt,
  type Day,
} from '../contracts/daytime.ts';
import type { Daytime } from '../daytime.ts';
import type { Deps } from './deps.ts';

const ID = 'town';
/** It has a row only once the time has been set. */
const SetTimes = defineTable({
  name: 'world.daytime',
  row: z.object({ id: z.string(), hour: z.number(), atMs: z.number() }),
});

/** The service, and what it needs done at each stage. */
export interface DayKeeper {
  readonly service: Daytime;
  serve(): void;
  /** Waits for the next dawn or dusk. */
  start(): void;
}

/** The hour is worked out from the world time, so only dawn and dusk need a timer. */
export function createDayKeeper(deps: Deps): DayKeeper {
  const { clock, commands, daytime, events, store, views } = deps;
  const { dayMinutes, startHour, dawnHour, duskHour } = deps.settings;
  const rows = store.open(SetTimes);
  const turned = views.signal();
  let cancelWait: Release | undefined;

  function day(): Day {
    const row = rows.get(ID);
    return { hour: row?.hour ?? startHour, atMs: row?.atMs ?? 0, dayMinutes, dawnHour, duskHour };
  }
  const hour = (): number => hourAt(day(), clock.now());
  const isNight = (): boolean => hour() < dawnHour || hour() >= duskHour;

  function announce(wasNight: boolean): void {
    if (isNight() === wasNight) return;
    events.publish(wasNight ? DayBroke : NightFell, {});
  }

  function wait(): void {
    cancelWait?.();
    if (!dayMinutes) return;
    const wasNight = isNight();
    const hours = ((wasNight ? dawnHour : duskHour) - hour() + 24) % 24;
    cancelWait = clock.after(Math.max(Math.ceil((hours / 24) * dayMinutes * 60_000), 1), () => {
      store.afterCommit(wait);
      turned.changed();
      // In a transaction of its own, so that an atomic subscriber that throws cannot stop the days.
      clock.after(0, () => announce(wasNight));
    });
  }

  return {
    start: () => store.afterCommit(wait),
    service: {
      hour,
      isNight(): boolean {
        turned.read();
        return isNight();
      },
      set(to): void {
        if (!(to >= 0 && to < 24))
          throw new RangeError(`An hour is from 0 to under 24, not ${to}.`);
        store.transact('world.set-time', () => {
          const wasNight = isNight();
          rows.put({ id: ID, hour: to, atMs: clock.now() });
          announce(wasNight);
          store.afterCommit(wait);
        });
      },
    },
    serve(): void {
      views.provide(DaytimeView, day);
      commands.handle(SetTime, ({ input }) => daytime.set(input.hour + (input.minute ?? 0) / 60));
    },
  };
}
