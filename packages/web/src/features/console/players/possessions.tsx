import { ReadJournal } from '@applejack/core';
import {
  Freeze,
  GrantCash,
  HoldingsView,
  ManageMoney,
  MintCash,
  Seize,
} from '@applejack/economy/contract';
import {
  BelongingsView,
  GrantItem,
  MintItems,
  GrantableView,
  ManageItems,
  SeizeItems,
  carriedId,
  claimBoxId,
} from '@applejack/inventory/contract';
import type { JSX } from 'preact';
import { money, moneyField } from '../../../kit/money.ts';
import { useDesk, useRead } from '../desk.ts';
import { Action } from '../action.tsx';
import { Choice, Field } from '../fields.tsx';
import { Card, LinkButton, Loaded, Table } from '../pieces.tsx';
import { say } from '../words.ts';

interface Props {
  readonly characterId: string;
  readonly name: string;
}

/** A character's money. */
export function Holdings({ characterId, name }: Props): JSX.Element {
  const { may, run } = useDesk();
  const amountField = <Field label={say('Amount')} name="amount" {...moneyField()} required />;
  const grant = (
    <Action
      label={say('Grant')}
      title={say('Give {name} cash from the mint', { name })}
      onSubmit={({ amount }) => run(GrantCash, { characterId, amount: amount('amount') })}
    >
      {amountField}
    </Action>
  );
  return (
    <Card title={say('Money')} tools={may(MintCash) && grant}>
      <Loaded reading={useRead(HoldingsView, { characterId })}>
        {({ accounts }) => (
          <Table columns={[say('Held in'), say('Balance'), '']} empty={say('Nothing.')}>
            {accounts.map(({ account, name: label, balance, isFrozen }) => (
              <tr key={account}>
                <td>
                  {label} {isFrozen && <span class="badge wary">{say('Frozen')}</span>}
                </td>
                <td class="figure">{money(balance)}</td>
                <td>
                  <div class="tools">
                    {may(ReadJournal) && (
                      <LinkButton
                        label={say('Trace')}
                        to={{ page: 'journal', who: name, money: account }}
                      />
                    )}
                    {may(ManageMoney) && (
                      <>
                        <Action
                          label={isFrozen ? say('Thaw') : say('Freeze')}
                          title={
                            isFrozen
                              ? say('Let money leave {account}', { account: label })
                              : say('Stop money from leaving {account}', { account: label })
                          }
                          onSubmit={() => run(Freeze, { account, isFrozen: !isFrozen })}
                        />
                        <Action
                          label={say('Seize')}
                          title={say('Seize from {account}', { account: label })}
                          onSubmit={({ amount }) =>
                            run(Seize, { account, amount: amount('amount') })
                          }
                        >
                          {amountField}
                        </Action>
                      </>
                    )}
                  </div>
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Loaded>
    </Card>
  );
}

function ItemChoice(): JSX.Element {
  const items = useRead(GrantableView, {}, Infinity).value?.items ?? [];
  const options = items
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ id, name }) => [id, name] as const);
  return <Choice label={say('Item')} name="item" options={options} />;
}

/** A character's items. */
export function Belongings({ characterId, name }: Props): JSX.Element {
  const { may, run } = useDesk();
  const whereIs = (containerId: string): string => {
    if (containerId === carriedId(characterId)) return '';
    return containerId === claimBoxId(characterId) ? say('in the claim box') : say('in a bag');
  };
  const grant = (
    <Action
      label={say('Grant')}
      title={say('Give {name} new items', { name })}
      onSubmit={({ text, number }) =>
        run(GrantItem, { characterId, item: text('item'), count: number('count') })
      }
    >
      <ItemChoice />
      <Field label={say('Count')} name="count" type="number" min={1} defaultValue="1" required />
    </Action>
  );
  return (
    <Card title={say('Items')} tools={may(MintItems) && grant}>
      <Loaded reading={useRead(BelongingsView, { characterId })}>
        {({ stacks, total }) => (
          <>
            <Table columns={[say('Item'), say('Count'), '']} empty={say('Nothing.')}>
              {stacks.map(({ id, name: item, count, containerId, metadata }) => (
                <tr key={id}>
                  <td title={Object.keys(metadata).length ? JSON.stringify(metadata) : undefined}>
                    {item} <span class="hint">{whereIs(containerId)}</span>
                  </td>
                  <td class="figure">{count}</td>
                  <td>
                    <div class="tools">
                      {may(ReadJournal) && (
                        <LinkButton
                          label={say('Trace')}
                          to={{ page: 'journal', who: name, stack: id }}
                        />
                      )}
                      {may(ManageItems) && (
                        <Action
                          label={say('Seize')}
                          title={say('Seize and destroy {item}, with anything inside', { item })}
                          subject={count}
                          onSubmit={({ number }) =>
                            run(SeizeItems, { stackId: id, count: number('count') })
                          }
                        >
                          <Field
                            label={say('Count')}
                            name="count"
                            type="number"
                            min={1}
                            max={count}
                            defaultValue={String(count)}
                            required
                          />
                        </Action>
                      )}
                    </div>
                  </td>
                </tr>
              ))}
            </Table>
            {total > stacks.length && (
              <p class="hint">{say('And {count} more.', { count: total - stacks.length })}</p>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
