import { BankView, OpenSharedAccount, Pay } from '@applejack/economy/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Form, type Filled } from '../../kit/form.tsx';
import { t } from '../../kit/language.ts';
import { money } from '../../kit/money.ts';
import { useSession } from '../../kit/session.ts';
import { DoneAt } from '../../kit/places.tsx';
import { Watch } from '../../kit/watch.tsx';
import { usePlay, useWindowInput } from '../../kit/play.ts';
import { AccountActions, AmountField } from './bank-account.tsx';
import { Frame, Tabs } from '../../kit/frame.tsx';
import { Statement } from './statement.tsx';

const CASH = 'cash';

export function BankWindow(): JSX.Element {
  const { connection } = useSession();
  const [chosenId, setChosenId] = useState<string>();
  const openAccount = async ({ text }: Filled): Promise<void> =>
    setChosenId((await connection.run(OpenSharedAccount, { name: text('name') })).account);
  return (
    <Frame title={t('Bank')} size="wide">
      <Watch view={BankView}>
        {({ place, cash, isCashFrozen, accounts }) => {
          const chosen =
            chosenId === CASH
              ? undefined
              : (accounts.find(({ account }) => account === chosenId) ?? accounts[0]);
          const tabs = [
            ...accounts.map(({ account, name }) => ({ id: account, name })),
            { id: CASH, name: t('Cash') },
          ];
          return (
            <>
              <DoneAt place={place} />
              <Tabs tabs={tabs} chosen={chosen?.account ?? CASH} onChoose={setChosenId} />
              <div class="columns">
                <div class="stack">
                  <h3>{t('Balance')}</h3>
                  <p class="cash balance">{money(chosen?.balance ?? cash)}</p>
                  {(chosen?.isFrozen ?? isCashFrozen) && (
                    <p class="alarm">{t('Frozen by staff')}</p>
                  )}
                  {chosen && <AccountActions chosen={chosen} accounts={accounts} />}
                  <h3>{t('New shared account')}</h3>
                  <Form class="row" onSubmit={openAccount}>
                    <input
                      name="name"
                      class="grow"
                      required
                      maxLength={64}
                      aria-label={t('Name')}
                      placeholder={t('Name')}
                    />
                    <button class="quiet">{t('Open')}</button>
                  </Form>
                </div>
                <Statement
                  key={chosen?.account}
                  account={chosen?.account}
                  balance={chosen?.balance ?? cash}
                />
              </div>
            </>
          );
        }}
      </Watch>
    </Frame>
  );
}

export function PayWindow(): JSX.Element {
  const { connection } = useSession();
  const { open, opened } = usePlay();
  const to = useWindowInput('to') ?? '';
  return (
    <Frame title={t('Pay {name}', { name: opened?.label ?? '' })} size="narrow">
      <Form
        class="row"
        onSubmit={({ amount }) =>
          connection.run(Pay, { to, amount: amount('amount') }).then(() => open(undefined))
        }
      >
        <AmountField />
        <button class="grow">{t('Pay')}</button>
      </Form>
    </Frame>
  );
}
