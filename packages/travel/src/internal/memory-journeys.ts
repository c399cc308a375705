import type { Parcel } from '@applejack/characters';
import type { WorldStatus } from '../contract.ts';
import type { Journey, JourneyRegister } from '../ports.ts';

/** A register that several worlds in one process share. */
export interface MemoryJourneys {
  /** A world's port. Only the latest to listen hears for that world, as if any before it had died. */
  of(world: string): JourneyRegister;
  all(): Journey[];
}

/** A register for tests. It forgets everything when the process ends. */
export function memoryJourneys(): MemoryJourneys {
  const rows = new Map<string, { journey: Journey; luggage: readonly Parcel[] | null }>();
  const statuses = new Map<string, WorldStatus>();
  const listeners = new Map<string, (characterId: string) => void>();
  const all = (): Journey[] => [...rows.keys()].sort().flatMap((id) => rows.get(id)?.journey ?? []);

  function write(by: string, journey: Journey, luggage: readonly Parcel[] | null): void {
    rows.set(journey.characterId, { journey, luggage });
    for (const [world, listener] of listeners) if (world !== by) listener(journey.characterId);
  }

  const of = (world: string): JourneyRegister => ({
    world: () => world,
    listen(listener): () => void {
      listeners.set(world, listener);
      return () => {
        if (listeners.get(world) === listener) listeners.delete(world);
      };
    },
    find: (ids) => Promise.resolve(ids.flatMap((id) => rows.get(id)?.journey ?? [])),
    concerning: (after, limit) =>
      Promise.resolve(
        all()
          .filter(
            ({ characterId, home, holder }) =>
              characterId > after && [home, holder].includes(world),
          )
          .slice(0, limit),
      ),
    underWay: (limit) =>
      Promise.resolve(
        all()
          .filter(({ state }) => ['waiting', 'landing'].includes(state))
          .slice(0, limit),
      ),
    luggageOf: (id) => Promise.resolve(rows.get(id)?.luggage ?? null),
    post(journey, luggage): Promise<void> {
      const stored = rows.get(journey.characterId)?.journey;
      if (!stored || (stored.number < journey.number && stored.home === journey.home))
        write(world, journey, luggage);
      return Promise.resolve();
    },
    change(before, after): Promise<void> {
      const row = rows.get(before.characterId);
      if (row?.journey.number === before.number && row.journey.state === before.state)
        write(world, after, row.luggage);
      return Promise.resolve();
    },
    announce: (status) => Promise.resolve(void statuses.set(world, status)),
    statusOf: (name) => Promise.resolve(statuses.get(name)),
    worlds: (limit) =>
      Promise.resolve(
        [...statuses]
          .slice(0, limit)
          .map(([name, status]) => ({ name, status, isUp: listeners.has(name) })),
      ),
  });
  return { of, all };
}
