import { defineHistory, type PageRequest } from '@applejack/core';
import type { z } from 'zod';
import {
  AnyStatementQuery,
  MINT,
  MoneyMoved,
  StatementQuery,
  accountHolder,
  cashAccount,
} from '../contract.ts';
import { ReasonLabels } from '../services.ts';
import type { Deps } from './deps.ts';
import { OWN_REASONS } from './messages.ts';
import { Reversals, SharedAccounts, reversalKey } from './tables.ts';

/** By ledger account. The mint has none: its would be most of the journal. */
export const Statements = defineHistory('economy.statements');

type Statement = z.input<typeof StatementQuery.output>;

/** Reads a page of any account's statement. It does not check who asks. */
export type StatementReader = (
  account: string,
  request: z.output<typeof PageRequest>,
  locale: string | undefined,
) => Promise<Statement>;

export function createStatementReader(deps: Deps): StatementReader {
  const { characters, messages, registries, store } = deps;
  const history = deps.history.open(Statements);
  const labels = registries.open(ReasonLabels);
  const reversals = store.open(Reversals);
  const shared = store.open(SharedAccounts);

  const nameOf = (characterId: string | undefined): string | undefined =>
    characterId === undefined ? undefined : characters.get(characterId)?.name;

  return async (account, request, locale) => {
    const page = await history.page(account, request);
    const lines = page.lines.map(({ sequence, realTimeMs, actor, payload }) => {
      const movement = MoneyMoved.schema.parse(payload);
      const { from, to, amount, reason } = movement;
      const other = from === account ? to : from;
      return {
        ...movement,
        sequence,
        realTimeMs,
        change: from === account ? -amount : amount,
        description: messages.format(labels.get(reason)?.label ?? reason, locale),
        counterparty: nameOf(accountHolder(other)) ?? shared.get(other)?.name ?? null,
        by: nameOf(actor.characterId) ?? null,
        isReversed: reversals.get(reversalKey(sequence, movement)) !== undefined,
      };
    });
    return { lines, next: page.next };
  };
}

export function keepStatements(deps: Deps): void {
  const { bank, queries, registries } = deps;
  const history = deps.history.open(Statements);
  const labels = registries.open(ReasonLabels);
  const statementOf = createStatementReader(deps);

  for (const [reason, label] of Object.entries(OWN_REASONS)) labels.add({ reason, label });
  history.file(MoneyMoved, ({ from, to }) =>
    from === MINT ? [to] : to === MINT ? [from] : [from, to],
  );

  queries.handle(StatementQuery, ({ actor: { characterId, locale }, input }) => {
    const cash = cashAccount(characterId);
    const { account = cash, ...request } = input;
    if (account !== cash) bank.requireRole(characterId, account, 'viewer');
    return statementOf(account, request, locale);
  });
  queries.handle(AnyStatementQuery, ({ actor, input: { account, ...request } }) =>
    statementOf(account, request, actor.locale),
  );
}
