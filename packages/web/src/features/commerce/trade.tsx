import type { OutputOf } from '@applejack/client';
import { CancelTrade, ConfirmTrade, MakeOffer, TradeView } from '@applejack/commerce/contract';
import { CarriedView } from '@applejack/inventory/contract';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Form } from '../../kit/form.tsx';
import { t } from '../../kit/language.ts';
import { money, moneyField, typedMoney } from '../../kit/money.ts';
import { usePlay } from '../../kit/play.ts';
import { useSession, useView } from '../../kit/session.ts';
import { Avatar } from '../../kit/avatar.tsx';
import { Do } from '../../kit/do.tsx';
import { Icon, Picture } from '../../kit/icon.tsx';
import { counted } from '../../kit/words.ts';
import { Entries, Frame, Named } from '../../kit/frame.tsx';
import { Slots, dropTarget } from '../../kit/slots.tsx';

type Trade = NonNullable<OutputOf<typeof TradeView>['trade']>;
interface Offer {
  readonly money: number;
  readonly stacks: readonly { stackId: string; count: number }[];
}

const labelled = ({ label, count }: { label: string; count: number }): string =>
  counted({ name: label, count });

function Side({
  side,
  title,
  onRemove,
  children,
}: {
  side: Trade['mine'];
  title: string;
  onRemove?: (stackId: string) => void;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div
      class={side.isConfirmed ? 'stack offer confirmed' : 'stack offer'}
      role="group"
      aria-label={title}
    >
      <header class="row">
        <Avatar characterId={side.characterId} />
        <Named name={title}>{side.isConfirmed ? t('Confirmed') : t('Not confirmed')}</Named>
        <b class="cash">{money(side.money)}</b>
      </header>
      <Entries empty={t('No items')}>
        {side.stacks.map((goods) => (
          <li key={goods.stackId}>
            {goods.icon && <Picture url={goods.icon} />}
            <Named name={labelled(goods)}>
              {[goods.isSpoiled && t('spoiled'), ...goods.contents.map(labelled)]
                .filter(Boolean)
                .join(' · ')}
            </Named>
            {onRemove && (
              <button
                class="bare"
                aria-label={t('Take back {name}', { name: goods.name })}
                onClick={() => onRemove(goods.stackId)}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        ))}
      </Entries>
      {children}
    </div>
  );
}

function Table({ trade: { mine, theirs, revision } }: { trade: Trade }): JSX.Element {
  const { attempt, connection } = useSession();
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

  function add(stackId: string, more: number): void {
    const held = carried?.stacks.find(({ id }) => id === stackId)?.count ?? 1;
    attempt(
      change(({ stacks }) => {
        const count = Math.min(
          (stacks.find((each) => each.stackId === stackId)?.count ?? 0) + more,
          held,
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
            chosenId={undefined}
            nameOf={({ name }) => name}
            onChoose={({ id }) => add(id, 1)}
            onActivate={({ id, count }) => add(id, count)}
          />
        )}
        <p class="hint">
          {t('Click to offer one, or drag to offer all. Any change clears both confirmations.')}
        </p>
      </div>
      <div class="stack">
        <div {...dropTarget((stackId) => add(stackId, Infinity))}>
          <Side side={mine} title={t('Your offer')} onRemove={remove}>
            <Form
              class="row"
              keepsValues
              onSubmit={({ amount }) => change(() => ({ money: amount('money') }))}
            >
              <input
                name="money"
                class="grow"
                {...moneyField(0)}
                aria-label={t('Cash')}
                placeholder={t('Cash')}
                onInput={({ currentTarget }) => setTyped(typedMoney(currentTarget.value))}
              />
              <button class="quiet">{t('Offer cash')}</button>
            </Form>
          </Side>
        </div>
        <Side side={theirs} title={t('{name} offers', { name: theirs.name })} />
        <div class="actions">
          <Do command={ConfirmTrade} input={{ revision }} whyNot={whyNot}>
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
  const { open } = usePlay();
  const trade = useView(TradeView)?.trade;
  useEffect(() => {
    if (trade === null) open(undefined);
  }, [trade]);
  return (
    <Frame title={t('Trade')} size="wide">
      {trade && <Table trade={trade} />}
    </Frame>
  );
}
