import { Buy, MAX_SALE_COUNT, Sell, ShopView } from '@applejack/commerce/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import { money } from '../../kit/money.ts';
import { useView } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { ItemIcon } from '../../kit/icon.tsx';
import { Watch } from '../../kit/watch.tsx';
import { usePlay, useWindowInput } from '../../kit/play.ts';
import { counted } from '../../kit/words.ts';
import { Entries, Frame, Named } from '../../kit/frame.tsx';

export function ShopWindow(): JSX.Element {
  const { opened } = usePlay();
  const shop = useWindowInput('shop') ?? '';
  const [typed, setTyped] = useState(1);
  const wanted = Math.min(Math.max(Math.floor(typed), 1), MAX_SALE_COUNT);
  return (
    <Frame title={useView(ShopView, { shop })?.name ?? opened?.label ?? ''} size="wide">
      <Watch view={ShopView} input={{ shop }}>
        {({ wares, sellable, whyNot }) => (
          <>
            {whyNot && <p class="note">{whyNot.message}</p>}
            <label class="row">
              {t('How many')}
              <input
                type="number"
                min={1}
                max={MAX_SALE_COUNT}
                defaultValue={1}
                onInput={({ currentTarget }) => setTyped(Number(currentTarget.value))}
              />
            </label>
            <div class="columns">
              <div class="stack">
                <h3>{t('For sale')}</h3>
                <Entries empty={t('Nothing is for sale here.')}>
                  {wares.flatMap(({ item, name, category, icon, description, buyPrice, stock }) =>
                    buyPrice === null ? (
                      []
                    ) : (
                      <li key={item}>
                        <ItemIcon item={item} category={category} icon={icon} />
                        <Named name={name}>
                          {[stock !== null && t('{count} in stock', { count: stock }), description]
                            .filter(Boolean)
                            .join(' · ')}
                        </Named>
                        <Do
                          command={Buy}
                          input={{ shop, item, count: wanted }}
                          whyNot={whyNot?.message ?? (stock === 0 ? t('Sold out.') : null)}
                          done={t('Bought: {goods}', { goods: counted({ name, count: wanted }) })}
                        >
                          {t('Buy for {price}', { price: money(buyPrice * wanted) })}
                        </Do>
                      </li>
                    ),
                  )}
                </Entries>
              </div>
              <div class="stack">
                <h3>{t('Yours to sell')}</h3>
                <Entries empty={t('You carry nothing that this shop buys.')}>
                  {sellable.map(({ stackId, item, name, icon, count, sellPrice }) => (
                    <li key={stackId}>
                      <ItemIcon
                        item={item}
                        icon={icon}
                        category={wares.find((ware) => ware.item === item)?.category}
                      />
                      <Named name={counted({ name, count })} />
                      <Do
                        command={Sell}
                        input={{ shop, stackId, count: Math.min(wanted, count) }}
                        whyNot={whyNot?.message}
                        quiet
                      >
                        {t('Sell for {price}', {
                          price: money(sellPrice * Math.min(wanted, count)),
                        })}
                      </Do>
                    </li>
                  ))}
                </Entries>
                {wares.some(({ sellPrice }) => sellPrice !== null) && <h3>{t('The shop pays')}</h3>}
                <dl class="facts">
                  {wares.map(
                    ({ item, name, sellPrice }) =>
                      sellPrice !== null && (
                        <div key={item}>
                          <dt>{name}</dt>
                          <dd>{money(sellPrice)}</dd>
                        </div>
                      ),
                  )}
                </dl>
              </div>
            </div>
          </>
        )}
      </Watch>
    </Frame>
  );
}
