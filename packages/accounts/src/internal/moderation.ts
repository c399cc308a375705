import { Clock, Refusal, defineTable, defineTimer } from '@applejack/core';
import { z } from 'zod';
import {
  AccountBanned,
  AccountKicked,
  AccountMuted,
  AccountUnbanned,
  AccountUnmuted,
  Banning,
  Kicking,
  Muting,
  Sanction,
  Unbanning,
  Unmuting,
} from '../contract.ts';
import type { Moderation, SanctionOrder } from '../services.ts';
import type { Deps } from './deps.ts';
import { Records } from './directory.ts';
import { Giver, UNKNOWN_GIVER, giverOf, mayOverrule } from './givers.ts';
import {
  Banned,
  Muted,
  NotBanned,
  NotMuted,
  Outranked,
  SanctionOutranks,
  UnknownAccount,
  Unmuted,
} from './messages.ts';
import { asPlayer } from './roles.ts';
import { SETTLE_MS, type SteadyClock } from './steady-clock.ts';

const KINDS = {
  ban: {
    imposing: Banning,
    imposed: AccountBanned,
    lifting: Unbanning,
    lifted: AccountUnbanned,
    absent: NotBanned,
  },
  mute: {
    imposing: Muting,
    imposed: AccountMuted,
    lifting: Unmuting,
    lifted: AccountUnmuted,
    absent: NotMuted,
  },
};
type Kind = keyof typeof KINDS;

/** By `<kind>:<account id>`. */
const Sanctions = defineTable({
  name: 'accounts.sanctions',
  row: Sanction.extend({ id: z.string(), by: Giver.nullable().optional() }),
});

/** Real time decides whether a sanction holds. This removes its row, so that views notice the end. */
const Lapse = defineTimer({ name: 'accounts.lapse', payload: z.object({ id: z.string() }) });

function termsOf({ reason, untilMs }: Sanction): { reason: string; until: string } {
  // Rounded up, so that whoever waits until then is let in.
  const end = untilMs === null ? undefined : new Date(Math.ceil(untilMs / 60_000) * 60_000);
  const until = end ? `${end.toISOString().slice(0, 16).replace('T', ' ')} UTC` : 'lifted';
  return { reason: reason || 'none', until };
}

function scheduleLapse(clock: Clock, id: string, afterMs: number): void {
  clock.schedule(Lapse, { key: id, afterMs, payload: { id } });
}

export function createModeration(deps: Deps, steady: SteadyClock): Moderation {
  const { accounts, clock, events, notices, store } = deps;
  const rows = store.open(Sanctions);

  clock.handle(Lapse, ({ id }) => {
    const untilMs = rows.get(id)?.untilMs ?? null;
    if (untilMs === null) return;
    const leftMs = untilMs - steady.realNow();
    if (leftMs > 0) scheduleLapse(clock, id, leftMs);
    else rows.delete(id);
  });

  function inForce(kind: Kind, accountId: string): Sanction | undefined {
    const row = rows.get(`${kind}:${accountId}`);
    if (!row || (row.untilMs !== null && row.untilMs <= steady.realNow())) return undefined;
    return { reason: row.reason, untilMs: row.untilMs };
  }

  function impose(kind: Kind, accountId: string, order: SanctionOrder = {}): Sanction {
    const { reason = '', durationMs } = order;
    if (!accounts.get(accountId)) throw new Refusal(UnknownAccount());
    if (durationMs !== undefined && !(durationMs > 0 && durationMs <= 1e13)) {
      throw new RangeError(`A ${kind} lasts more than 0 and up to 1e13 ms, or has no durationMs.`);
    }
    const untilMs = durationMs === undefined ? null : Math.ceil(steady.realNow() + durationMs);
    const sanction = Sanction.parse({ reason, untilMs });
    store.transact(`accounts.${kind}`, () => {
      events.propose(KINDS[kind].imposing, { accountId, ...sanction });
      const { id } = rows.put({
        id: `${kind}:${accountId}`,
        ...sanction,
        by: giverOf(deps, order.by),
      });
      if (durationMs === undefined) clock.cancel(Lapse, id);
      else scheduleLapse(clock, id, durationMs);
      events.publish(KINDS[kind].imposed, { accountId, ...sanction });
    });
    return sanction;
  }

  function lift(kind: Kind, accountId: string): void {
    if (!inForce(kind, accountId)) throw new Refusal(KINDS[kind].absent());
    store.transact(`accounts.un${kind}`, () => {
      events.propose(KINDS[kind].lifting, { accountId });
      rows.delete(`${kind}:${accountId}`);
      clock.cancel(Lapse, `${kind}:${accountId}`);
      events.publish(KINDS[kind].lifted, { accountId });
    });
  }

  return {
    banOf: (accountId) => inForce('ban', accountId),
    muteOf: (accountId) => inForce('mute', accountId),

    kick(accountId, reason = ''): void {
      if (!accounts.get(accountId)) throw new Refusal(UnknownAccount());
      store.transact('accounts.kick', () => {
        events.propose(Kicking, { accountId, reason });
        events.publish(AccountKicked, { accountId, reason });
      });
    },
    ban(accountId, order): void {
      impose('ban', accountId, order);
    },
    unban(accountId): void {
      lift('ban', accountId);
    },
    mute(accountId, order): void {
      notices.toast({ accountId }, Muted(termsOf(impose('mute', accountId, order))), 'warning');
    },
    unmute(accountId): void {
      lift('mute', accountId);
      notices.toast({ accountId }, Unmuted());
    },
    requireMayChange(actor, kind, accountId): void {
      const { by = UNKNOWN_GIVER } = rows.get(`${kind}:${accountId}`) ?? {};
      if (inForce(kind, accountId) && by && !mayOverrule(deps, actor, by))
        throw new Refusal(Outranked.key, SanctionOutranks());
    },
    requireNotBanned(accountId): void {
      const ban = inForce('ban', accountId);
      if (ban) throw new Refusal(Banned(termsOf(ban)));
    },
    requireNotMuted(accountId): void {
      const mute = inForce('mute', accountId);
      if (mute) throw new Refusal(Muted(termsOf(mute)));
    },
  };
}

/** World time stood still while the server was down, and the real time of a sanction did not. */
export function catchUpWithRealTime({ clock, store }: Deps, steady: SteadyClock): void {
  const timed = store
    .open(Sanctions)
    .all()
    .filter(({ untilMs }) => untilMs !== null);
  if (!timed.length) return;
  store.transact('accounts.catch-up', () => {
    for (const { id, untilMs } of timed) {
      const leftMs = (untilMs ?? 0) - steady.realNow();
      // One that seems to be over keeps its row for a while, in case the clock is wrong.
      scheduleLapse(clock, id, leftMs > 0 ? leftMs : SETTLE_MS);
    }
  });
}

const ActorKind = z.enum(['player', 'api-key', 'admin-token', 'system']).catch('system');

/** A sanction that was stored without its giver gets it from the journal, with the rank that they have today. */
export function findGivers(deps: Deps): void {
  const { clock, history, store } = deps;
  const [rows, records] = [store.open(Sanctions), history.open(Records)];

  async function findGiver(id: string, kind: Kind): Promise<void> {
    const { lines } = await records.page(id.slice(kind.length + 1), { limit: 200 });
    const actor = lines.find(({ event }) => event === KINDS[kind].imposed.name)?.actor;
    const giver =
      actor?.kind === 'player'
        ? asPlayer(actor.id)
        : actor && { kind: ActorKind.parse(actor.kind), id: actor.id };
    store.transact('accounts.find-giver', () => {
      const row = rows.get(id);
      if (row && row.by === undefined)
        rows.put({ ...row, by: giver ? giverOf(deps, giver) : UNKNOWN_GIVER });
    });
  }

  const ids = rows.all().flatMap(({ id, by }) => (by === undefined ? [id] : []));
  if (!ids.length) return;
  clock.after(0, async () => {
    for (const id of ids) await findGiver(id, id.startsWith('ban:') ? 'ban' : 'mute');
  });
}
