import { Refusal } from '@applejack/core';
import { CharacterEntered, Parcel } from '../contract.ts';
import { CharacterLuggage, type Handling, type Luggage } from '../travellers.ts';
import { TravellerRows } from './character-tables.ts';
import type { Deps } from './deps.ts';

const parcelsOf = (name: string, contents: unknown): Parcel[] =>
  contents === undefined ? [] : [Parcel.parse({ name, contents })];

export function pack({ registries }: Deps, characterId: string, handling: Handling): Parcel[] {
  const parcels: Parcel[] = [];
  registries.open(CharacterLuggage).forEachIsolated(({ name, luggage }) => {
    const contents = luggage.pack(characterId, handling);
    // What its own schema turns down could never be unpacked, and must not be taken out.
    if (contents !== undefined) luggage.schema.parse(contents);
    parcels.push(...parcelsOf(name, contents));
  });
  return parcels;
}

/**
 * Opens parcels in the boot order of their owners, and gives what is left. With `keepsFailures`, a parcel
 * whose owner throws is left too, so that nothing can strand the character.
 */
export function unpack(
  { log, registries, store }: Deps,
  characterId: string,
  parcels: readonly Parcel[],
  { keepsFailures, ...handling }: Handling & { readonly keepsFailures: boolean },
): Parcel[] {
  function open(luggage: Luggage, parcel: Parcel): Parcel[] {
    const { success, data } = luggage.schema.safeParse(parcel.contents);
    if (!success) return [parcel];
    try {
      return store.transact('characters.unpack', () =>
        parcelsOf(parcel.name, luggage.unpack(characterId, data, handling)),
      );
    } catch (error) {
      if (!keepsFailures) throw error;
      if (!(error instanceof Refusal))
        log.error(`A parcel of ${parcel.name} is kept unopened.`, { characterId, error });
      return [parcel];
    }
  }

  let left = [...parcels];
  registries.open(CharacterLuggage).forEachIsolated(({ name, luggage }) => {
    left = left.flatMap((parcel) => (parcel.name === name ? open(luggage, parcel) : parcel));
  });
  return left;
}

/** This world may since have gained the plugin, the content or the room that a parcel lacked. */
export function retryUnopened(deps: Deps): void {
  const rows = deps.store.open(TravellerRows);
  deps.events.subscribe(CharacterEntered, ({ characterId }) => {
    const row = rows.get(characterId);
    if (!row?.unopened.length) return;
    const handling = { isForced: false, keepsFailures: true };
    try {
      rows.put({ ...row, unopened: unpack(deps, characterId, row.unopened, handling) });
    } catch (error) {
      if (!(error instanceof Refusal && error.isTemporary)) throw error;
    }
  });
}
