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
import { t } from '../../../kit/language.ts';
import { money, moneyField } from '../../../kit/money.ts';
import { useDesk, useRead } from '../desk.ts';
import { Action } from '../action.tsx';
import { Choice, Field } from '../fields.tsx';
import { Card, LinkButton, Loaded, Table } from '../pieces.tsx';

interface Props {
  readonly characterId: string;
  readonly name: string;
}

/** A character's money. */
export function Holdings({ characterId, name }: Props): JSX.Element {
  const { may, run } = useDesk();
  const amountField = <Field label={t('Amount')} name="amount" {...moneyField()} required />;
  const grant = (
    <Action
      label={t('Grant')}
      title={t('Give {name} cash from the mint', { name })}
      onSubmit={({ amount }) => run(GrantCash, { characterId, amount: amount('amount') })}
    >
      {amountField}
    </Action>
  );
  return (
    <Card title={t('Money')} tools={may(MintCash) && grant}>
      <Loaded reading={useRead(HoldingsView, { characterId })}>
        {({ accounts }) => (
          <Table columns={[t('Held in'), t('Balance'), '']} empty={t('Nothing.')}>
            {accounts.map(({ account, name: label, balance, isFrozen }) => (
              <tr key={account}>
                <td>
                  {label} {isFrozen && <span class="badge wary">{t('Frozen')}</span>}
                </td>
                <td class="figure">{money(balance)}</td>
                <td>
                  <div class="tools">
                    {may(ReadJournal) && (
                      <LinkButton
                        label={t('Trace')}
                        to={{ page: 'journal', who: name, money: account }}
                      />
                    )}
                    {may(ManageMoney) && (
                      <>
                        <Action
                          label={isFrozen ? t('Thaw') : t('Freeze')}
                          title={
                            isFrozen
                              ? t('Let money leave {account}', { account: label })
                              : t('Stop money from leaving {account}', { account: label })
                          }
                          onSubmit={() => run(Freeze, { account, isFrozen: !isFrozen })}
                        />
                        <Action
                          label={t('Seize')}
                          title={t('Seize from {account}', { account: label })}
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
  return <Choice label={t('Item')} name="item" options={options} />;
}

/** A character's items. */
export function Belongings({ characterId, name }: Props): JSX.Element {
  const { may, run } = useDesk();
  const whereIs = (containerId: string): string => {
    if (containerId === carriedId(characterId)) return '';
    return containerId === claimBoxId(characterId) ? t('in the claim box') : t('in a bag');
  };
  const grant = (
    <Action
      label={t('Grant')}
      title={t('Give {name} new items', { name })}
      onSubmit={({ text, number }) =>
        run(GrantItem, { characterId, item: text('item'), count: number('count') })
      }
    >
      <ItemChoice />
      <Field label={t('Count')} name="count" type="number" min={1} defaultValue="1" required />
    </Action>
  );
  return (
    <Card title={t('Items')} tools={may(MintItems) && grant}>
      <Loaded reading={useRead(BelongingsView, { characterId })}>
        {({ stacks, total }) => (
          <>
            <Table columns={[t('Item'), t('Count'), '']} empty={t('Nothing.')}>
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
                          label={t('Trace')}
                          to={{ page: 'journal', who: name, stack: id }}
                        />
                      )}
                      {may(ManageItems) && (
                        <Action
                          label={t('Seize')}
                          title={t('Seize and destroy {item}, with anything inside', { item })}
                          subject={count}
                          onSubmit={({ number }) =>
                            run(SeizeItems, { stackId: id, count: number('count') })
                          }
                        >
                          <Field
                            label={t('Count')}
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
              <p class="hint">{t('And {count} more.', { count: total - stacks.length })}</p>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
