import type { Client } from '@applejack/client';
import { NamesQuery } from '@applejack/console/contract';
import { MINT, cashHolder, accountHolder } from '@applejack/economy/contract';
import { t } from '../../../kit/language.ts';

const IDS_A_QUESTION = 200;

/** By kind. Each is given the name of its key. */
const CONTAINERS = new Map<string, (name: string) => string>([
  ['carried', (name): string => t("{name}'s pockets", { name })],
  ['claim-box', (name): string => t("{name}'s claim box", { name })],
  ['ground', (): string => t('a pile on the ground')],
  ['bag', (): string => t('a bag')],
  ['vehicles.trunk', (name): string => t('the trunk of {name}', { name })],
  ['property.stash', (name): string => t('the stash at {name}', { name: kindAndKey(name)[1] })],
  ['commerce.escrow', (): string => t('a trade')],
  ['crafting.escrow', (name): string => t("{name}'s crafting", { name })],
  ['law.evidence', (): string => t('the evidence store')],
]);

/** Splits `cash:<id>` or `carried:<id>`. */
export function kindAndKey(id: string): [kind: string, key: string] {
  const colon = id.indexOf(':');
  return colon < 0 ? ['', id] : [id.slice(0, colon), id.slice(colon + 1)];
}

/** Words for the ids in the journal. What has no name goes by its id. */
export class Names {
  readonly #known = new Map<string, string>();

  /** Takes ids of any kind, with those of ledger accounts and containers. */
  async learn(client: Client, ids: readonly (string | null | undefined)[]): Promise<this> {
    const keys = new Set(ids.flatMap((id) => [id ?? '', kindAndKey(id ?? '')[1]]));
    const wanted = [...keys].filter((id) => id && id.length <= 200 && !this.#known.has(id));
    for (let start = 0; start < wanted.length; start += IDS_A_QUESTION) {
      const { names } = await client.query(NamesQuery, {
        ids: wanted.slice(start, start + IDS_A_QUESTION),
      });
      for (const { id, name } of names) this.#known.set(id, name);
    }
    return this;
  }

  of(id: string): string {
    return this.#known.get(id) ?? id;
  }

  /** Undefined if nothing is known of the id. */
  ofAnything(id: string): string | undefined {
    return accountHolder(id) === undefined ? this.#known.get(id) : this.ofAccount(id);
  }

  ofAccount(account: string): string {
    const holder = accountHolder(account);
    if (holder === undefined) return account === MINT ? t('the mint') : this.of(account);
    const name = this.of(holder);
    return cashHolder(account)
      ? t("{name}'s cash", { name })
      : t("{name}'s bank account", { name });
  }

  ofContainer(containerId: string | null): string {
    const id = containerId ?? '';
    const [kind, key] = kindAndKey(id);
    const name = this.of(key);
    return this.#known.get(id) ?? CONTAINERS.get(kind)?.(name) ?? (kind ? `${kind} (${name})` : id);
  }
}
