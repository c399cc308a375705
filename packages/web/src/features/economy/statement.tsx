import { StatementQuery } from '@applejack/economy/contract';
import type { JSX } from 'preact';
import { t } from '../../kit/language.ts';
import { money } from '../../kit/money.ts';
import { useSession } from '../../kit/session.ts';
import { usePages } from '../../kit/pages.tsx';
import { dateAndTime } from '../../kit/words.ts';
import { Entries, Named } from '../../kit/frame.tsx';

/** Without an account, it is the statement of the character's cash. It is read again when the balance changes. */
export function Statement({
  account,
  balance,
}: {
  account: string | undefined;
  balance: number;
}): JSX.Element {
  const { client } = useSession();
  const { lines, more } = usePages(
    (before) => client.query(StatementQuery, { account, before, limit: 20 }),
    `${account ?? ''} ${balance}`,
  );
  return (
    <div class="stack" role="group" aria-label={t('Statement')}>
      <h3>{t('Statement')}</h3>
      <Entries empty={lines ? t('No money has moved yet.') : t('Loading…')}>
        {(lines ?? []).map(
          ({ realTimeMs, description, counterparty, change, isReversed }, index) => (
            <li key={index}>
              <Named name={description}>
                {[dateAndTime(realTimeMs), counterparty, isReversed && t('reversed')]
                  .filter(Boolean)
                  .join(' · ')}
              </Named>
              <b class={change < 0 ? 'loss' : 'gain'}>
                {change > 0 && '+'}
                {money(change)}
              </b>
            </li>
          ),
        )}
      </Entries>
      {more}
    </div>
  );
}
