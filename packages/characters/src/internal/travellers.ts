import { Name } from '@applejack/accounts';
import { Refusal, type Phrase } from '@applejack/core';
import { CharacterCreated, CreatingCharacter, type Parcel } from '../contract.ts';
import { TravelRules, type Handling, type Newcomer, type Travellers } from '../travellers.ts';
import { CharacterRows, TravellerRows } from './character-tables.ts';
import { lowestFreeSlot, whyTaken } from './characters.ts';
import type { Deps } from './deps.ts';
import { Away, InvalidName, NameTaken, TooMany } from './messages.ts';
import { pack, unpack } from './parcels.ts';

const MAX_STEM_LENGTH = 50;

/** One that must be let in gets a number after its name, if none of its own is free. */
function nameFor(deps: Deps, { names }: Newcomer, { isForced }: Handling): string {
  const valid = names.flatMap((name) => Name.safeParse(name).data ?? []);
  const free = valid.find((name) => !whyTaken(deps, name));
  if (free !== undefined) return free;
  const last = valid.at(-1);
  const taken = last === undefined ? undefined : whyTaken(deps, last);
  if (!isForced) throw taken ? new Refusal(NameTaken.key, taken) : new Refusal(InvalidName());
  const stem = Array.from(names[0]).slice(0, MAX_STEM_LENGTH).join('').trim();
  for (let number = 2; ; number++)
    if (!whyTaken(deps, `${stem} ${number}`)) return `${stem} ${number}`;
}

export function createTravellers(deps: Deps): Travellers {
  const { characters, conditions, events, presence, registries, settings, store } = deps;
  const rows = store.open(TravellerRows);
  const rules = registries.open(TravelRules);
  const isAway = (characterId: string): boolean => rows.get(characterId)?.isAway ?? false;
  const isNative = (characterId: string): boolean => rows.get(characterId)?.isNative ?? true;

  function add(newcomer: Newcomer, handling: Handling): void {
    const { id, accountId } = newcomer;
    const others = characters.ofAccount(accountId);
    const max = settings.maxPerAccount;
    if (others.length >= max && !handling.isForced) throw new Refusal(TooMany({ max }));
    const [name, slot] = [nameFor(deps, newcomer, handling), lowestFreeSlot(others)];
    if (!handling.isForced) events.propose(CreatingCharacter, { accountId, name });
    store.open(CharacterRows).put({ id, accountId, name, slot });
    rows.put({ id, isAway: false, isNative: false, unopened: [] });
    events.publish(CharacterCreated, { characterId: id, accountId, slot });
  }

  return {
    isAway,
    isNative,
    awayIds: () => rows.find('away', 'away').map(({ id }) => id),

    whyNotLeave(characterId): Phrase | undefined {
      if (isAway(characterId)) return Away();
      let reason = conditions.whyNot(characterId) ?? presence.whyStay(characterId);
      rules.forEachIsolated((rule) => (reason ??= rule(characterId)));
      return reason;
    },

    takeOut(id, handling): readonly Parcel[] {
      const { accountId } = characters.require(id);
      if (isAway(id)) throw new Refusal(Away());
      return store.transact('characters.take-out', () => {
        // Leaving ends its trades and crafts, which give back what it then packs.
        presence.takeOut(id);
        if (presence.selectedBy(accountId) === id) presence.deselect(accountId);
        const parcels = [...(rows.get(id)?.unopened ?? []), ...pack(deps, id, handling)];
        rows.put({ id, isAway: true, isNative: isNative(id), unopened: [] });
        return parcels;
      });
    },

    putIn(newcomer, parcels, { isForced }): void {
      const { id } = newcomer;
      if (characters.get(id) && !isAway(id))
        throw new Error(`The character ${id} is in this world already.`);
      store.transact('characters.put-in', () => {
        if (!characters.get(id)) add(newcomer, { isForced });
        const row = rows.put({ id, isAway: false, isNative: isNative(id), unopened: [] });
        const unopened = unpack(deps, id, parcels, { isForced, keepsFailures: isForced });
        if (unopened.length) rows.put({ ...row, unopened });
      });
    },

    forget(characterId): void {
      if (!isAway(characterId)) throw new Error(`The character ${characterId} is not away.`);
      store.transact('characters.delete', () => {
        rows.delete(characterId);
        characters.delete(characterId);
      });
    },
  };
}
