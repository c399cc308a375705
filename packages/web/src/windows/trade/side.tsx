import type { OutputOf } from '@applejack/client';
import type { TradeView } from '@applejack/commerce/contract';
import { Avatar, ItemIcon, Named, money, t } from '@applejack/ui';
import type { ComponentChildren, JSX } from 'preact';

export type Trade = NonNullable<OutputOf<typeof TradeView>['trade']>;
type Goods = Trade['mine']['stacks'][number];

const counted = ({ label, count }: Pick<Goods, 'label' | 'count'>): string =>
  count === 1 ? label : `${label} × ${count}`;

interface SideProps {
  readonly side: Trade['mine'];
  readonly title: string;
  /** The buttons of a row. */
  readonly actionsOf?: (goods: Goods) => ComponentChildren;
  readonly children?: ComponentChildren;
}

/** What one character offers. */
export function Side({ side, title, actionsOf, children }: SideProps): JSX.Element {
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
      {side.stacks.length ? (
        <ul class="entries">
          {side.stacks.map((goods) => (
            <li key={goods.stackId}>
              <ItemIcon item={goods.item} icon={goods.icon} />
              <Named name={counted(goods)}>
                {[goods.isSpoiled && t('spoiled'), ...goods.contents.map(counted)]
                  .filter(Boolean)
                  .join(' · ')}
              </Named>
              {actionsOf?.(goods)}
            </li>
          ))}
        </ul>
      ) : (
        <p class="empty">{t('No items')}</p>
      )}
      {children}
    </div>
  );
}
