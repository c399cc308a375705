import type { Client, InputOf, OutputOf } from '@applejack/client';
import { CharactersQuery, InspectCharacters } from '@applejack/console/contract';
import { JournalQuery, type PayloadOf } from '@applejack/core';
import { MoneyMoved, type Reverse } from '@applejack/economy/contract';
import { ItemsMoved } from '@applejack/inventory/contract';
import { money } from '../../../kit/money.ts';
import type { Address } from '../address.ts';
import type { Desk } from '../desk.ts';
import { say } from '../words.ts';
import { Names } from './names.ts';

/** A page may be empty, so one search asks for several. This keeps it from reading the whole journal. */
const MOST_PAGES = 60;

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

function idsIn({ actor, facts }: Entry): (string | null | undefined)[] {
  const moved = facts.flatMap((fact) => {
    const { event, payload } = fact;
    const items = event === ItemsMoved.name ? ItemsMoved.schema.safeParse(payload).data : undefined;
    const cash = paymentIn(fact);
    return [items?.item, items?.from, items?.to, cash?.from, cash?.to];
  });
  return [actor.id, actor.characterId, ...moved];
}

async function characterIdOf(client: Client, text: string): Promise<string | undefined> {
  const { characters } = await client.query(CharactersQuery, { text });
  return characters.find(
    ({ name }) => name.localeCompare(text, undefined, { sensitivity: 'accent' }) === 0,
  )?.id;
}

const timeOf = (text = ''): number | undefined => Date.parse(text) || undefined;

/** Up to `count` entries for the search in the address, newest first. */
export async function search(
  { client, may }: Desk,
  address: Address,
  count: number,
): Promise<Findings> {
  const { who, command: reason } = address;
  const characterId = who && may(InspectCharacters) ? await characterIdOf(client, who) : undefined;
  const filter = {
    mentioning: characterId ?? who,
    reason,
    sinceMs: timeOf(address.since),
    untilMs: timeOf(address.until),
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
  if (kind === 'api-key') return `${name} (${say('API key')})`;
  if (kind === 'admin-token') return say('The admin token');
  return kind === 'system' ? `${id} (${say('system')})` : name;
}

/** A fact in words, and what to trace to learn where its money or its items came from. */
export function tell(
  fact: Entry['facts'][number],
  entry: Entry,
  names: Names,
): { text: string; trace?: Address; movement?: InputOf<typeof Reverse> } {
  const { event, payload, isHidden } = fact;
  if (isHidden) return { text: say('{event} (private)', { event }) };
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
      text: say('{what} went from {from} to {to}', values),
      trace: cash.from === 'mint' ? undefined : trace,
      movement: { sequence: entry.sequence, from: cash.from, to: cash.to, amount: cash.amount },
    };
  }
  const items = event === ItemsMoved.name ? ItemsMoved.schema.safeParse(payload).data : undefined;
  if (!items) return { text: event };
  const values = {
    what: `${items.count} × ${names.of(items.item)}`,
    from: names.ofContainer(items.from),
    to: names.ofContainer(items.to),
  };
  if (items.stackId === null) return { text: say('{what} appeared in {to}', values) };
  const trace = { stack: items.stackId };
  if (items.to === null) return { text: say('{what} vanished from {from}', values), trace };
  if (items.from === items.to) return { text: say('{what} moved within {to}', values), trace };
  return { text: say('{what} went from {from} to {to}', values), trace };
}
