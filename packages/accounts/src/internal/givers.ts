import type { Actor } from '@applejack/core';
import { z } from 'zod';
import type { ApiKeys } from '../services.ts';
import type { Deps } from './deps.ts';
import { OWNER_RANK, asPlayer, isTrusted } from './roles.ts';

/** Who gave a sanction, and their rank at the time. */
export const Giver = z.object({ id: z.string(), rank: z.int() });
export type Giver = Readonly<z.output<typeof Giver>>;

/** Stands in while a sanction's giver is not known. An admin can lift it, and no moderator. */
export const UNKNOWN_GIVER: Giver = { id: '', rank: 100 };

/** A key acts for its maker. */
export const giverIdOf = (keys: ApiKeys, { kind, id }: Actor): string =>
  (kind === 'api-key' ? keys.get(id)?.makerId : undefined) ?? id;

/** A plugin's own sanction has no giver, and any staff can change it. */
export function giverOf({ apiKeys, roles }: Deps, actor: Actor | undefined): Giver | null {
  if (!actor || actor.kind === 'system') return null;
  return { id: giverIdOf(apiKeys, actor), rank: roles.rankOf(actor) };
}

export function mayOverrule({ apiKeys, roles }: Deps, actor: Actor, giver: Giver): boolean {
  if (isTrusted(actor) || giverIdOf(apiKeys, actor) === giver.id) return true;
  // An owner can undo the work of the admin token, and of one who is an owner no more.
  const isOwners = roles.rankOf(asPlayer(giver.id)) === OWNER_RANK;
  return roles.rankOf(actor) > Math.min(giver.rank, isOwners ? OWNER_RANK : OWNER_RANK - 1);
}
