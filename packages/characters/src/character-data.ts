import { CoreServices, Invariants, type ServiceResolver } from '@applejack/core';
import { CharacterCreated, CharacterDeleted, CharacterLeft } from './contract.ts';
import { Followers, Following } from './internal/followers.ts';
import { Characters, Presence } from './services.ts';
import { CharacterLuggage, TravelRules, type Luggage, type TravelRule } from './travellers.ts';

const RETRY_MS = 10_000;
const Deps = { ...CoreServices, characters: Characters, followers: Followers, presence: Presence };

/** What a module or plugin stores about characters. A handler must do nothing if its work is already done. */
export interface CharacterData {
  /** The id of the module or plugin. */
  readonly owner: string;
  /** Every character that its rows refer to. An id may be repeated. */
  readonly characterIds: () => Iterable<string>;
  readonly created?: (characterId: string) => void;
  readonly left?: (characterId: string) => void;
  /** When catching up, the character can no longer be looked up. */
  readonly deleted?: (characterId: string) => void;
  /** What goes with a character to another world. By default its rows stay, and are its own again when it returns. */
  readonly luggage?: Luggage | 'stays';
  /** Why the character may not leave for another world. */
  readonly whyNotTravel?: TravelRule;
}

/**
 * Call it once, in `initialize`. It catches up on the characters that were created, left the world or were
 * deleted while the caller was not running, then calls each handler atomically with its event. It
 * also adds the invariant `<owner>.no-orphans`.
 */
export function syncCharacterData(services: ServiceResolver, data: CharacterData): void {
  const { characters, clock, events, followers, log, presence, registries, store } =
    services.resolve(Deps);
  const { owner, characterIds, created, left, deleted, luggage = 'stays', whyNotTravel } = data;
  const knownIds = (): string[] => [...new Set(characterIds())];

  /** What a guard refuses, or a plugin's bug fails, is tried again later. */
  function catchUp(): void {
    const failures: string[] = [];
    function attempt(change: () => void): void {
      try {
        store.transact(`${owner}.catch-up`, change);
      } catch (error) {
        failures.push(error instanceof Error ? error.message : String(error));
      }
    }
    for (const id of knownIds().filter((each) => !presence.isOnline(each))) {
      attempt(() => {
        left?.(id);
        if (!characters.get(id)) deleted?.(id);
      });
    }
    if (created) for (const { id } of characters.all()) attempt(() => created(id));
    if (failures.length) {
      log.warn(
        `Catching up on ${failures.length} characters failed, and will be retried: ${String(failures[0])}`,
      );
      clock.after(RETRY_MS, catchUp);
    } else followers.markCurrent(owner);
  }

  const atomic = { delivery: 'atomic' } as const;
  if (created)
    events.subscribe(CharacterCreated, ({ characterId }) => created(characterId), atomic);
  if (left) events.subscribe(CharacterLeft, ({ characterId }) => left(characterId), atomic);
  if (deleted)
    events.subscribe(CharacterDeleted, ({ characterId }) => deleted(characterId), atomic);
  registries.open(Invariants).add({
    name: `${owner}.no-orphans`,
    checkState: () =>
      knownIds()
        .filter((id) => !characters.get(id))
        .map((id) => `a row refers to the deleted character ${id}`),
  });
  if (luggage !== 'stays') registries.open(CharacterLuggage).add({ name: owner, luggage });
  if (whyNotTravel) registries.open(TravelRules).add(whyNotTravel);
  registries.open(Following).add(owner);
  // It waits for the plugins, whose guards, subscribers and content apply to what it does.
  clock.afterStart(() => {
    if (!followers.isCurrent(owner)) catchUp();
  });
}
