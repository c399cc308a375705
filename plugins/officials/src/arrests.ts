import { Restrained, Unrestrained, WarrantEnded, WarrantIssued } from '@applejack/law';
import type { Deps, Stored } from './deps.ts';
import { OFFICIALS, servesAs } from './offices.ts';
import { Arrests, Lockdowns, TOWN } from './tables.ts';

const ATOMIC = { delivery: 'atomic' } as const;

/** The result says whether a character may be arrested now: on a warrant, or for breaking a lockdown. */
export function createIsArrestable(deps: Deps): (characterId: string) => boolean {
  const { jobs, law, settings, store, world } = deps;
  const lockdowns = store.open(Lockdowns);

  function breaksLockdown(id: string): boolean {
    if (!lockdowns.get(TOWN)?.isInForce || servesAs(jobs, id, OFFICIALS)) return false;
    return !world
      .placesAt(id)
      .some((place) => settings.shelters.includes(place.kind) && world.distanceTo(id, place) === 0);
  }

  return (id) => law.warrantFor(id, 'arrest') !== undefined || breaksLockdown(id);
}

/** Remembers that an arrest began lawfully, until the restraints come off or the warrant is revoked. */
export function followArrests(deps: Deps): Stored {
  const { events, law, store } = deps;
  const arrests = store.open(Arrests);
  const isArrestable = createIsArrestable(deps);

  function judge({ characterId: id }: { characterId: string }): void {
    if (law.isRestrained(id) && isArrestable(id)) arrests.put({ id });
    else arrests.delete(id);
  }

  events.subscribe(Restrained, judge, ATOMIC);
  events.subscribe(Unrestrained, judge, ATOMIC);
  events.subscribe(
    WarrantIssued,
    (fact) => {
      if (fact.kind === 'arrest') judge(fact);
    },
    ATOMIC,
  );
  events.subscribe(
    WarrantEnded,
    (fact) => {
      if (fact.kind === 'arrest' && fact.cause === 'revoked') judge(fact);
    },
    ATOMIC,
  );

  return {
    characterIds: () => arrests.all().map(({ id }) => id),
    deleted: (id) => void arrests.delete(id),
  };
}
