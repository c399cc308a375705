import type { InputOf, OutputOf } from '@applejack/client';
import { JournalQuery, type PayloadOf } from '@applejack/core';
import { MoneyMoved, type Reverse } from '@applejack/economy/contract';
import { ItemsMoved } from '@applejack/inventory/contract';
import { t } from '../../../kit/language.ts';
import { money } from '../../../kit/money.ts';
import type { Address } from '../address.ts';
import type { Desk } from '../desk.ts';
import { idsOfPerson } from '../people.ts';
import { Names } from './names.ts';

/** A page may be empty, so one search asks for several. This keeps it from reading the whole journal. */
const MOST_PAGES = 60;
const MOST_IDS = 50;

export type Entry = OutputOf<typeof JournalQuery>['entries'][number];

export interface Findings {
  readonly entries: readonly Entry[];
  readonly names: Names;
  readonly next: string | null;
}

const paymentIn = ({
  event,
  payload,
}: Entry['facts'][number]): PayloadOf<typeof MoneyMoved> | undefined =>
  event === MoneyMoved.name ? MoneyMoved.schema.safeParse(payload).data : undefined;

/** The ids in a fact's fields, such as `accountId`. */
function subjectsOf({ payload }: Entry['facts'][number]): string[] {
  const fields = typeof payload === 'object' && payload ? Object.entries(payload) : [];
  return fields.flatMap(([field, value]: [string, unknown]) =>
    typeof value === 'string' && /Id$|^(account|from|to|by|item)$/.test(field) ? value : [],
  );
}

function idsIn({ actor, facts }: Entry): (string | null | undefined)[] {
  return [actor.id, actor.characterId, ...facts.flatMap(subjectsOf)];
}

const timeOf = (text = ''): number | undefined => Date.parse(text) || undefined;

/** A time is typed to the minute, and a search until then takes in all of that minute. */
function endOf(text: string | undefined): number | undefined {
  const startMs = timeOf(text);
  return startMs && startMs - (startMs % 60_000) + 59_999;
}

/** Up to `count` entries for the search in the address, newest first. */
export async function search(desk: Desk, address: Address, count: number): Promise<Findings> {
  const { client } = desk;
  const { who, command: reason } = address;
  const ids = who ? (await idsOfPerson(desk, who)).slice(0, MOST_IDS) : [];
  const filter = {
    ...(ids.length ? { mentioningAny: ids } : { mentioning: who }),
    reason,
    sinceMs: timeOf(address.since),
    untilMs: endOf(address.until),
    includePrivate: !!address.private,
  };
  const entries: Entry[] = [];
  let next: string | null | undefined = address.before;
  for (let pages = 0; next !== null && entries.length < count && pages < MOST_PAGES; pages++) {
    const limit = Math.min(200, count - entries.length);
    const page: OutputOf<typeof JournalQuery> = await client.query(JournalQuery, {
      ...filter,
      limit,
      before: next,
    });
    entries.push(...page.entries);
    next = page.next;
  }
  return {
    entries,
    next: next ?? null,
    names: await new Names().learn(client, entries.flatMap(idsIn)),
  };
}

export function actorOf({ actor: { kind, id, characterId } }: Entry, names: Names): string {
  const name = names.of(characterId ?? id);
  if (kind === 'api-key') return `${name} (${t('API key')})`;
  if (kind === 'admin-token') return t('The admin token');
  return kind === 'system' ? `${id} (${t('system')})` : name;
}

/** A fact in words, and what to trace to learn where its money or its items came from. */
export function tell(
  fact: Entry['facts'][number],
  entry: Entry,
  names: Names,
): { text: string; trace?: Address; movement?: InputOf<typeof Reverse> } {
  const { event, payload, isHidden } = fact;
  if (isHidden) return { text: t('{event} (private)', { event }) };
  const cash = paymentIn(fact);
  if (cash) {
    const values = {
      what: money(cash.amount),
      from: names.ofAccount(cash.from),
      to: names.ofAccount(cash.to),
    };
    const equalLater = entry.facts
      .slice(entry.facts.indexOf(fact) + 1)
      .map(paymentIn)
      .filter(
        (later) =>
          later?.from === cash.from && later.to === cash.to && later.amount === cash.amount,
      );
    const trace = {
      followedBy: String(equalLater.length),
      money: cash.from,
      to: cash.to,
      amount: String(cash.amount),
      sequence: String(entry.sequence),
    };
    return {
      text: t('{what} went from {from} to {to}', values),
      trace: cash.from === 'mint' ? undefined : trace,
      movement: { sequence: entry.sequence, from: cash.from, to: cash.to, amount: cash.amount },
    };
  }
  const items = event === ItemsMoved.name ? ItemsMoved.schema.safeParse(payload).data : undefined;
  if (!items) {
    const about = new Set(subjectsOf(fact).flatMap((id) => names.ofAnything(id) ?? []));
    return { text: about.size ? `${event}: ${[...about].join(', ')}` : event };
  }
  const values = {
    what: `${items.count} × ${names.of(items.item)}`,
    from: names.ofContainer(items.from),
    to: names.ofContainer(items.to),
  };
  if (items.stackId === null) return { text: t('{what} appeared in {to}', values) };
  const trace = { stack: items.stackId };
  if (items.to === null) return { text: t('{what} vanished from {from}', values), trace };
  if (items.from === items.to) return { text: t('{what} moved within {to}', values), trace };
  return { text: t('{what} went from {from} to {to}', values), trace };
}
