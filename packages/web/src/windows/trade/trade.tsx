import { CancelTrade, ConfirmTrade, MakeOffer, TradeView } from '@applejack/commerce/contract';
import { CarriedView } from '@applejack/inventory/contract';
import { Do, Form, Frame, MoneyField, Slots, dropTarget, t, usePage, useView } from '@applejack/ui';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Side, type Trade } from './side.tsx';

interface Offer {
  readonly money: number;
  readonly stacks: readonly { stackId: string; count: number }[];
}

function Table({ trade: { mine, theirs, revision } }: { trade: Trade }): JSX.Element {
  const { attempt, connection } = usePage();
  const carried = useView(CarriedView);
  const [typed, setTyped] = useState<number>();
  const changes = useRef<{ waiting: number; last: Offer }>({ waiting: 0, last: mine });

  // An offer replaces the one before, so quick changes must build on each other and not on the view.
  function change(edit: (offer: Offer) => Partial<Offer>): Promise<unknown> {
    const { current } = changes;
    const before = current.waiting++ ? current.last : mine;
    const { money: amount, stacks } = (current.last = { ...before, ...edit(before) });
    const offer = {
      money: amount,
      stacks: stacks.map(({ stackId, count }) => ({ stackId, count })),
    };
    return connection.run(MakeOffer, offer).finally(() => current.waiting--);
  }

  const heldOf = (stackId: string): number =>
    carried?.stacks.find(({ id }) => id === stackId)?.count ?? 1;

  function add(stackId: string, more: number): void {
    attempt(
      change(({ stacks }) => {
        const count = Math.min(
          (stacks.find((each) => each.stackId === stackId)?.count ?? 0) + more,
          heldOf(stackId),
        );
        return {
          stacks: [...stacks.filter((each) => each.stackId !== stackId), { stackId, count }],
        };
      }),
    );
  }

  const remove = (stackId: string): void =>
    attempt(
      change(({ stacks }) => ({ stacks: stacks.filter((each) => each.stackId !== stackId) })),
    );
  const actionsOf = ({
    stackId,
    count,
    label: name,
  }: Trade['mine']['stacks'][number]): JSX.Element => (
    <>
      {count < heldOf(stackId) && (
        <button class="quiet" onClick={() => add(stackId, Infinity)}>
          {t('Offer all')}
        </button>
      )}
      <button
        class="bare"
        aria-label={t('Take back {name}', { name })}
        onClick={() => remove(stackId)}
      >
        ✕
      </button>
    </>
  );
  const theirOffer = JSON.stringify([theirs.money, theirs.stacks]);
  const isUnsent = typed !== undefined && typed !== mine.money;
  const whyNot = mine.isConfirmed
    ? t('Waiting for {name}…', { name: theirs.name })
    : isUnsent
      ? t('Offer the cash that you typed first.')
      : null;

  return (
    <div class="columns">
      <div class="stack">
        {carried && (
          <Slots
            title={t('Carried')}
            contents={carried}
            onChoose={({ id }) => add(id, 1)}
            onActivate={({ id, count }) => add(id, count)}
          />
        )}
        <p class="hint">
          {t(
            'Choose an item to offer one, or drag it to offer all. Any change clears both confirmations.',
          )}
        </p>
      </div>
      <div class="stack">
        <div {...dropTarget((stackId) => add(stackId, Infinity))}>
          <Side side={mine} title={t('Your offer')} actionsOf={actionsOf}>
            <Form
              class="row"
              keepsValues
              onSubmit={({ amount }) => change(() => ({ money: amount('money') }))}
            >
              <MoneyField name="money" label={t('Cash')} min={0} onAmount={setTyped} />
              <button class="quiet">{t('Offer cash')}</button>
            </Form>
          </Side>
        </div>
        <Side side={theirs} title={t('{name} offers', { name: theirs.name })} />
        <div class="actions">
          <Do command={ConfirmTrade} input={{ revision }} version={theirOffer} whyNot={whyNot}>
            {t('Confirm')}
          </Do>
          <Do command={CancelTrade} input={{}} quiet>
            {t('Cancel the trade')}
          </Do>
        </div>
      </div>
    </div>
  );
}

export function TradeWindow(): JSX.Element {
  const { open } = usePage();
  const trade = useView(TradeView)?.trade;
  useEffect(() => {
    if (trade === null) open(undefined);
  }, [trade]);
  return (
    <Frame title={t('Trade')} size="wide">
      {trade && <Table key={trade.id} trade={trade} />}
    </Frame>
  );
}
