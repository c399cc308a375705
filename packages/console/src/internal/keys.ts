import { CreatingApiKey } from '@applejack/accounts';
import type { Deps } from './deps.ts';
import { NotACharacterId } from './messages.ts';

/** Refuses a key for characters that do not exist. `accounts` cannot, since it knows no characters. */
export function checkKeyScopes({ characters, events }: Deps): void {
  events.subscribe(CreatingApiKey, (key) => {
    const given =
      key.characters === 'any' ? undefined : key.characters.find((id) => !characters.get(id));
    if (given !== undefined) key.cancel(NotACharacterId({ given }));
  });
}
