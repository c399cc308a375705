import { CancelTrade, DeclineTrade, RequestTrade, TradeView } from '@applejack/commerce/contract';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import { useView } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { usePlay } from '../../kit/play.ts';

/** Shows who wants to trade, and opens and closes the trade's window with the trade. */
export function TradeRequests(): JSX.Element {
  const { open, opened } = usePlay();
  const { trade, asked, askedBy = [] } = useView(TradeView) ?? {};
  const isShown = opened?.name === TradeView.name;
  useEffect(() => {
    if (trade) open({ name: TradeView.name });
    else if (isShown) open(undefined);
  }, [trade?.id]);

  return (
    <>
      {askedBy.slice(0, 3).map(({ characterId, name }) => (
        <section key={characterId} class="card row prompt">
          <p class="grow">{t('{name} wants to trade.', { name })}</p>
          <Do command={RequestTrade} input={{ to: characterId }}>
            {t('Accept')}
          </Do>
          <Do command={DeclineTrade} input={{ characterId }} quiet>
            {t('Decline')}
          </Do>
        </section>
      ))}
      {asked && (
        <section class="card row prompt">
          <p class="grow">{t('Waiting for {name}…', asked)}</p>
          <Do command={CancelTrade} input={{}} quiet>
            {t('Cancel')}
          </Do>
        </section>
      )}
      {trade && !isShown && (
        <section class="card row prompt">
          <p class="grow">{t('You are trading with {name}.', { name: trade.theirs.name })}</p>
          <button onClick={() => open({ name: TradeView.name })}>{t('Open')}</button>
        </section>
      )}
    </>
  );
}
