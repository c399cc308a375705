import { nameKey, type Account } from '@applejack/accounts';
import type { Character } from '@applejack/characters';
import { OnlineView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { PAGE_SIZE } from './limits.ts';

export interface OnlinePlayer {
  readonly character: Character;
  readonly account: Account;
}

/** Those in the world who have `text` in their character's or account's name, in order of name. */
export type FindOnline = (text: string) => readonly OnlinePlayer[];

export function createOnlineList({ accounts, characters, presence, views }: Deps): FindOnline {
  // All staff share one sorted list.
  const everyone = views.memo(() =>
    presence
      .onlineIds()
      .flatMap((id) => {
        const character = characters.require(id);
        const account = accounts.get(character.accountId);
        return account
          ? { character, account, key: nameKey(`${character.name}\n${account.name}`) }
          : [];
      })
      .sort((a, b) => (a.key < b.key ? -1 : 1)),
  );
  return (text) => {
    const wanted = nameKey(text);
    return everyone('').filter(({ key }) => key.includes(wanted));
  };
}

export function showOnline({ views }: Deps, findOnline: FindOnline): void {
  views.provide(OnlineView, ({ input: { offset, text } }) => {
    const found = findOnline(text);
    return {
      total: found.length,
      players: found.slice(offset, offset + PAGE_SIZE).map(({ character, account }) => ({
        characterId: character.id,
        name: character.name,
        accountId: account.id,
        accountName: account.name,
        roles: account.roles,
      })),
    };
  });
}
