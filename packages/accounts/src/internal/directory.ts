import { defineHistory } from '@applejack/core';
import { z } from 'zod';
import {
  AccountAdmitted,
  AccountBanned,
  AccountKicked,
  AccountMuted,
  AccountRecordQuery,
  AccountSearchQuery,
  AccountUnbanned,
  AccountUnmuted,
  ResetIssued,
  RoleGranted,
  RoleRevoked,
  TokensRevoked,
  nameKey,
} from '../contract.ts';
import { By } from '../contracts/fields.ts';
import type { Account } from '../services.ts';
import type { Deps } from './deps.ts';
import { asPlayer } from './roles.ts';
import { AccountRows, KeyRows } from './tables.ts';

export const Records = defineHistory('accounts.records');

const RECORDED = [
  AccountAdmitted,
  AccountBanned,
  AccountKicked,
  AccountMuted,
  AccountUnbanned,
  AccountUnmuted,
  ResetIssued,
  RoleGranted,
  RoleRevoked,
  TokensRevoked,
];

const Details = z
  .object({ by: By, reason: z.string(), untilMs: z.int().nullable(), role: z.string() })
  .partial();

/** What staff can look up about accounts. */
export function answerStaff({ history, moderation, queries, roles, store }: Deps): void {
  const records = history.open(Records);
  const [rows, keys] = [store.open(AccountRows), store.open(KeyRows)];

  for (const event of RECORDED) {
    records.file<z.ZodType<{ accountId: string }>>(event, ({ accountId }) => [accountId]);
  }

  queries.handle(AccountRecordQuery, async ({ input: { accountId, ...request } }) => {
    const { lines, next } = await records.page(accountId, request);
    return {
      next,
      lines: lines.map(({ event, realTimeMs, actor, payload }) => {
        const { by = actor, ...details } = Details.parse(payload);
        const name = (by.kind === 'api-key' ? keys : rows).get(by.id)?.name ?? null;
        return { event, atMs: realTimeMs, by: { kind: by.kind, id: by.id, name }, ...details };
      }),
    };
  });

  queries.handle(AccountSearchQuery, ({ actor, input: { text, role, only, after, limit } }) => {
    const wanted = nameKey(text);
    const byId = rows.get(text.trim());
    const isWanted = ({ id, roles: held }: Account): boolean =>
      (role === undefined || held.includes(role)) &&
      (only !== 'banned' || !!moderation.banOf(id)) &&
      (only !== 'muted' || !!moderation.muteOf(id));

    const found: Account[] = [];
    let lastKey = '';
    let next: string | null = null;
    for (const key of rows.keys('name').map(String)) {
      if (after !== undefined && key <= after) continue;
      if (byId ? key !== nameKey(byId.name) : !key.includes(wanted)) continue;
      const matches = byId ? [byId].filter(isWanted) : rows.find('name', key).filter(isWanted);
      if (!matches.length) continue;
      if (found.length >= limit) {
        next = lastKey;
        break;
      }
      found.push(...matches);
      lastKey = key;
    }

    const accounts = found.map(({ id, name, roles: held }) => {
      const rank = roles.rankOf(asPlayer(id));
      const [ban = null, mute = null] = [moderation.banOf(id), moderation.muteOf(id)];
      const outranksYou = !roles.hasRankOver(actor, id);
      return { accountId: id, name, roles: held, rank, outranksYou, ban, mute };
    });
    return Promise.resolve({ accounts, next });
  });
}
