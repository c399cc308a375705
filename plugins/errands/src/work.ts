import { CharacterDowned, defineLuggage, type CharacterData } from '@applejack/characters';
import { Refusal, defineTimer, type Text } from '@applejack/core';
import { ReasonLabels } from '@applejack/economy';
import { VEHICLE_KIND } from '@applejack/vehicles/contract';
import { CharacterTeleported, placeLabel } from '@applejack/world';
import { z } from 'zod';
import {
  ErrandAbandoned,
  ErrandCompleted,
  ErrandStarted,
  FinishStop,
  GiveUp,
  StopReached,
  TakeErrand,
} from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { loadsOf, type Routes } from './routes.ts';
import { Errands, Records, type Errand } from './tables.ts';

/** The kind of NPC that waits at a stop, for one character alone. */
export const WAITING_KIND = 'errands.waiting';
const REASON = 'errands.pay';
const TipMissed = defineTimer({ name: 'errands.tip-missed', payload: z.string() });
const ATOMIC = { delivery: 'atomic' } as const;

export const waitingId = ({ errandId, reached }: Errand): string => `${errandId}-${reached}`;

/** A vehicle moves with its driver. Asking `Things` keeps this plugin running while vehicles are off. */
export function isDriving({ things, world }: Deps, characterId: string): boolean {
  return things
    .near(world.positionOf(characterId), 0, VEHICLE_KIND)
    .some(({ carrierId }) => carrierId === characterId);
}

export function destinationOf({ world }: Deps, { stops, reached }: Errand): Text {
  const name = stops[reached]?.place ?? '';
  return placeLabel(world.place(name) ?? { name, label: name });
}

/** What to do next, in a sentence. */
export function taskOf(deps: Deps, errand: Errand): Text {
  const leg = { load: errand.load, place: destinationOf(deps, errand) };
  if (errand.kind === 'delivery') return Say.Deliver(leg);
  return errand.reached ? Say.Drive(leg) : Say.Fetch(leg);
}

/** Takes errands from start to end. */
export function serveWork(deps: Deps, routes: Routes): CharacterData {
  const { clock, commands, economy, events, notices, npcs, random, registries, store, world } =
    deps;
  const errands = store.open(Errands);
  const records = store.open(Records);
  registries.open(ReasonLabels).add({ reason: REASON, label: Say.Reason() });

  function note(id: string, completed: number, earned: number): void {
    const before = records.get(id) ?? { completed: 0, earned: 0 };
    records.put({ id, completed: before.completed + completed, earned: before.earned + earned });
  }

  function headFor(errand: Omit<Errand, 'tipUntilMs'>): void {
    const allowedMs = errand.stops[errand.reached]?.allowedMs ?? 0;
    const row = errands.put({ ...errand, tipUntilMs: clock.now() + allowedMs });
    clock.schedule(TipMissed, { key: row.id, afterMs: allowedMs, payload: row.id });
    notices.toast({ characterId: row.id }, taskOf(deps, row));
  }

  function forget(characterId: string): void {
    errands.delete(characterId);
    clock.cancel(TipMissed, characterId);
  }

  clock.handle(TipMissed, (characterId) => {
    const errand = errands.get(characterId);
    if (errand) errands.put({ ...errand, tipUntilMs: null });
  });

  function abandon(
    characterId: string,
    cause: z.output<typeof ErrandAbandoned.schema>['cause'],
  ): void {
    const errand = errands.get(characterId);
    if (!errand) return;
    forget(characterId);
    events.publish(ErrandAbandoned, { characterId, kind: errand.kind, route: errand.route, cause });
    if (cause !== 'gave-up') notices.toast({ characterId }, Say.Lost(), 'warning');
  }

  commands.handle(TakeErrand, ({ actor: { characterId }, input }) => {
    if (errands.get(characterId)) throw new Refusal(Say.Busy());
    const route = routes.offered().find(({ id }) => id === input.route);
    if (!route) throw new Refusal(Say.NoWork());
    if ('parcel' in route)
      world.requireAt(characterId, routes.dispatchers.get(route.dispatcher)?.place ?? '');
    else if (!isDriving(deps, characterId)) throw new Refusal(Say.NotDriving());
    const stops = routes.draw(route, world.positionOf(characterId));
    if (!stops.length) throw new Refusal(Say.NoWork());
    const about = { kind: 'parcel' in route ? 'delivery' : 'fare', route: route.id } as const;
    const load = random.pick(loadsOf(route));
    headFor({
      ...about,
      id: characterId,
      errandId: random.id(),
      load,
      stops,
      reached: 0,
      earned: 0,
    });
    note(characterId, 0, 0);
    events.publish(ErrandStarted, { ...about, characterId });
  });

  commands.handle(FinishStop, ({ actor: { characterId } }) => {
    const errand = errands.get(characterId);
    const stop = errand?.stops[errand.reached];
    if (!errand || !stop) throw new Refusal(Say.NoErrand());
    npcs.requireReach(characterId, { kind: WAITING_KIND, id: waitingId(errand) });
    if (errand.kind === 'fare' && !isDriving(deps, characterId))
      throw new Refusal(Say.NotDriving());

    const tip = errand.tipUntilMs === null ? 0 : stop.tip;
    const pay = stop.pay + tip;
    if (pay > 0) {
      economy.pay(characterId, pay, REASON);
      const words = tip ? Say.Tipped({ pay: stop.pay, tip }) : Say.Paid({ pay });
      notices.toast({ characterId }, words, 'success');
    }
    const about = { characterId, kind: errand.kind, route: errand.route };
    const next = { ...errand, reached: errand.reached + 1, earned: errand.earned + pay };
    const isDone = next.reached === errand.stops.length;
    note(characterId, Number(isDone), pay);
    events.publish(StopReached, { ...about, place: stop.place, pay, tip });
    if (isDone) {
      forget(characterId);
      events.publish(ErrandCompleted, { ...about, earned: next.earned });
      notices.toast({ characterId }, Say.Done({ earned: next.earned }), 'success');
    } else headFor(next);
    return { pay, isDone };
  });

  commands.handle(GiveUp, ({ actor: { characterId } }) => {
    if (!errands.get(characterId)) throw new Refusal(Say.NoErrand());
    abandon(characterId, 'gave-up');
  });

  // Pay is for the way travelled, and a respawn, jail and a staff member's help are all teleports.
  events.subscribe(
    CharacterTeleported,
    ({ characterId, isShort }) => {
      if (!isShort) abandon(characterId, 'teleported');
    },
    ATOMIC,
  );
  events.subscribe(
    CharacterDowned,
    ({ characterId }) => {
      abandon(characterId, 'downed');
    },
    ATOMIC,
  );

  return {
    owner: 'errands',
    // Leaving has ended its errand. What it earned is in this world's money, so only the count goes.
    luggage: defineLuggage({
      schema: z.object({ completed: z.int().min(1) }),
      pack(characterId) {
        const record = records.get(characterId);
        if (!record?.completed) return undefined;
        records.put({ ...record, completed: 0 });
        return { completed: record.completed };
      },
      unpack(id, { completed }): undefined {
        note(id, completed, 0);
      },
    }),
    characterIds: () => [...errands.all(), ...records.all()].map(({ id }) => id),
    left(characterId): void {
      abandon(characterId, 'left');
    },
    deleted(characterId): void {
      forget(characterId);
      records.delete(characterId);
    },
  };
}
