import { Refusal, type CharacterActor, type PanelRow } from '@applejack/core';
import { accountHolder } from '../contract.ts';
import type { Deps } from './deps.ts';
import { AmountText, UnknownPage } from './messages.ts';
import * as Say from './panel-messages.ts';
import { createStatementReader } from './statements.ts';

const LINES_A_PAGE = 20;

/** The journal's cursor, and the balance that the account had there. */
const CURSOR = /^(\d{1,15}\.\d{1,9}) (-?\d{1,16})$/;

type StatementRows = (
  reader: CharacterActor,
  account: string,
  before: string | undefined,
) => Promise<{ rows: PanelRow[]; next: string | null }>;

/** Each line's balance is worked out backwards from today's, so a payment stores nothing for it. */
export function createStatementRows(deps: Deps): StatementRows {
  const { characters, economy } = deps;
  const statementOf = createStatementReader(deps);

  return async ({ characterId, locale }, account, before) => {
    const [, cursor, known] = CURSOR.exec(before ?? '') ?? [];
    if (before !== undefined && !cursor) throw new Refusal(UnknownPage());
    let balance = known === undefined ? economy.balanceOf(account) : Number(known);
    const ownName = accountHolder(account) && characters.require(characterId).name;
    const request = { before: cursor, limit: LINES_A_PAGE };
    const { lines, next } = await statementOf(account, request, locale);
    const rows = lines.map((line, index): PanelRow => {
      const { by, change, counterparty } = line;
      const isByShown = by !== null && by !== ownName;
      const details = [
        counterparty !== by && counterparty !== ownName && counterparty,
        isByShown && Say.By({ name: by }),
        line.isReversed && Say.Reversed(),
        Say.BalanceAfter({ amount: balance }),
      ];
      balance -= change;
      return {
        id: `${cursor ?? ''} ${line.sequence} ${index}`,
        title: line.description,
        atMs: line.realTimeMs,
        details: details.flatMap((detail) => (detail ? [detail] : [])),
        value: (change > 0 ? Say.Gain : AmountText)({ amount: change }),
        mood: change > 0 ? 'good' : 'bad',
      };
    });
    return { rows, next: next && `${next} ${balance}` };
  };
}
