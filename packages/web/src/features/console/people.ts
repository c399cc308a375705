import { AccountSearchQuery, ViewAccounts, nameKey } from '@applejack/accounts/contract';
import { CharactersQuery, InspectCharacters } from '@applejack/console/contract';
import type { Desk } from './desk.ts';

/** The character with this whole name or id, as far as the reader may know. */
export async function findCharacter(
  { client, may }: Desk,
  text: string,
): Promise<{ id: string; accountId: string } | undefined> {
  if (!may(InspectCharacters)) return undefined;
  const { characters } = await client.query(CharactersQuery, { text });
  return characters.find(({ id, name }) => id === text || nameKey(name) === nameKey(text));
}

async function findAccountId({ client, may }: Desk, text: string): Promise<string | undefined> {
  if (!may(ViewAccounts)) return undefined;
  const { accounts } = await client.query(AccountSearchQuery, { text, limit: 200 });
  return accounts.find(({ name }) => nameKey(name) === nameKey(text))?.accountId;
}

/** The ids that stand for whoever has this name. Bans, mutes and roles are on the account, and the rest on characters. */
export async function idsOfPerson(desk: Desk, name: string): Promise<string[]> {
  const [character, accountId] = await Promise.all([
    findCharacter(desk, name),
    findAccountId(desk, name),
  ]);
  const owned =
    accountId && desk.may(InspectCharacters)
      ? (await desk.client.query(CharactersQuery, { accountId })).characters
      : [];
  // An id is searched for by itself.
  if (character?.id === name) return [];
  const ids = [character?.id, character?.accountId, accountId, ...owned.map(({ id }) => id)];
  return [...new Set(ids)].filter((id) => id !== undefined);
}
