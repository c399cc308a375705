import { nameKey } from '@applejack/accounts';
import type { Character } from '@applejack/characters';
import { Text } from '@applejack/core';
import { z } from 'zod';
import { CharacterDetails, CharacterQuery, CharactersQuery } from '../contract.ts';
import type { Deps } from './deps.ts';

const MAX_LISTED = 200;

type Listed = Character & { readonly accountName: string; readonly isOnline: boolean };

const Contributed = CharacterQuery.output.pick({
  needs: true,
  jobs: true,
  vehicles: true,
  details: true,
});
const Given = z.object({ details: z.array(z.object({ label: Text, value: Text })).optional() });
type Contributed = z.output<typeof Contributed>;

/** Answers what staff ask about characters. */
export function serveCharacters(deps: Deps): void {
  const { accounts, characters, conditions, health, messages, presence, queries, world } = deps;
  const contributors = deps.registries.open(CharacterDetails);

  const listed = (character: Character): Listed => ({
    ...character,
    accountName: accounts.get(character.accountId)?.name ?? character.accountId,
    isOnline: presence.isOnline(character.id),
  });

  function search(text: string): Character[] {
    const exact = characters.get(text) ?? characters.named(text);
    const part = nameKey(text);
    const online = presence
      .onlineIds()
      .flatMap((id) => characters.get(id) ?? [])
      .filter(({ id, name }) => id !== exact?.id && nameKey(name).includes(part))
      .sort((a, b) => a.name.localeCompare(b.name));
    return exact ? [exact, ...online] : online;
  }

  function contributed(characterId: string, locale: string | undefined): Contributed {
    let all: Contributed = { needs: [], jobs: [], vehicles: [], details: [] };
    contributors.forEachIsolated((describe) => {
      const given = describe(characterId);
      const { error } = Given.safeParse(given);
      if (error)
        throw new TypeError(
          `It must give { details: [{ label, value }] }, with text for both. ${z.prettifyError(error)}`,
        );
      const { needs = [], jobs = [], vehicles = [], details = [] } = given;
      const translated = details.map(({ label, value, trace }) => ({
        label: messages.format(label, locale),
        value: messages.format(value, locale),
        trace,
      }));
      // Parsed here, so that a malformed entry is blamed on its owner and spoils no other.
      all = Contributed.parse({
        needs: [...all.needs, ...needs],
        jobs: [...all.jobs, ...jobs],
        vehicles: [...all.vehicles, ...vehicles],
        details: [...all.details, ...translated],
      });
    });
    return all;
  }

  queries.handle(CharactersQuery, ({ input: { accountId, text } }) => {
    const found = accountId === undefined ? search(text) : characters.ofAccount(accountId);
    return Promise.resolve({
      characters: found.slice(0, MAX_LISTED).map(listed),
      onlineCount: presence.onlineIds().length,
    });
  });

  queries.handle(CharacterQuery, ({ actor, input: { characterId } }) =>
    Promise.resolve({
      ...listed(characters.require(characterId)),
      ...world.positionOf(characterId),
      description: characters.descriptionOf(characterId),
      health: health.get(characterId),
      conditions: conditions.of(characterId),
      places: world.placesAt(characterId).map(({ name }) => name),
      ...contributed(characterId, actor.locale),
    }),
  );
}
