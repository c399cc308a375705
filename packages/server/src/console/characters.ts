import { Accounts, ApiKeys, nameKey } from '@applejack/accounts';
import { Characters, Conditions, Health, Presence, type Character } from '@applejack/characters';
import { Messages, Queries, type ServiceResolver } from '@applejack/core';
import { Items } from '@applejack/items';
import { Jobs } from '@applejack/jobs';
import { Needs } from '@applejack/needs';
import { CharacterQuery, CharactersQuery, NamesQuery } from '@applejack/protocol';
import { Vehicles } from '@applejack/vehicles';
import { World } from '@applejack/world';

const MAX_LISTED = 200;

type Listed = Character & { readonly accountName: string; readonly isOnline: boolean };

/** Answers what staff ask about characters, from several modules at once. */
export function serveCharacters(services: ServiceResolver): void {
  const accounts = services.getRequiredService(Accounts);
  const characters = services.getRequiredService(Characters);
  const items = services.getRequiredService(Items);
  const jobs = services.getRequiredService(Jobs);
  const keys = services.getRequiredService(ApiKeys);
  const messages = services.getRequiredService(Messages);
  const presence = services.getRequiredService(Presence);
  const queries = services.getRequiredService(Queries);
  const world = services.getRequiredService(World);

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

  queries.handle(CharactersQuery, ({ input: { accountId, text } }) => {
    const found = accountId === undefined ? search(text) : characters.ofAccount(accountId);
    return Promise.resolve({
      characters: found.slice(0, MAX_LISTED).map(listed),
      onlineCount: presence.onlineIds().length,
    });
  });

  queries.handle(CharacterQuery, ({ input: { characterId } }) =>
    Promise.resolve({
      ...listed(characters.require(characterId)),
      ...world.positionOf(characterId),
      description: characters.descriptionOf(characterId),
      health: services.getRequiredService(Health).get(characterId),
      conditions: services.getRequiredService(Conditions).of(characterId),
      places: world.placesAt(characterId).map(({ name }) => name),
      needs: services.getRequiredService(Needs).levelsOf(characterId),
      jobs: jobs.positionsOf(characterId).map(({ job, grade }) => ({
        name: job.name,
        grade: grade.name,
        isOnDuty: jobs.isOnDuty(characterId, job.id),
      })),
      vehicles: services.getRequiredService(Vehicles).ownedBy(characterId),
    }),
  );

  queries.handle(NamesQuery, ({ actor, input: { ids } }) => {
    const nameOf = (id: string): string | undefined =>
      (characters.get(id) ?? accounts.get(id) ?? keys.get(id))?.name ??
      (items.get(id) && messages.format(items.nameOf(id), actor.locale));
    const names = ids.flatMap((id) => {
      const name = nameOf(id);
      return name === undefined ? [] : { id, name };
    });
    return Promise.resolve({ names });
  });
}
