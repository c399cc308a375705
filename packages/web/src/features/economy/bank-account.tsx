import type { OutputOf } from '@applejack/client';
import {
  AccountRole,
  CloseSharedAccount,
  Deposit,
  LeaveSharedAccount,
  MoveFunds,
  SetAccountRole,
  TransferFunds,
  Withdraw,
  type BankView,
} from '@applejack/economy/contract';
import type { JSX } from 'preact';
import { Form, type Filled } from '../../kit/form.tsx';
import { t } from '../../kit/language.ts';
import { moneyField } from '../../kit/money.ts';
import { useSession } from '../../kit/session.ts';
import { Do } from '../../kit/do.tsx';
import { PersonField, personIn } from '../../kit/people.tsx';
import { usePlay } from '../../kit/play.ts';
import { Named } from '../../kit/frame.tsx';

type Account = OutputOf<typeof BankView>['accounts'][number];

const roleNames = (): Record<AccountRole, string> => ({
  viewer: t('Viewer'),
  contributor: t('Contributor'),
  manager: t('Manager'),
  owner: t('Owner'),
});

export function AmountField(): JSX.Element {
  return (
    <input
      name="amount"
      {...moneyField()}
      required
      aria-label={t('Amount')}
      placeholder={t('Amount')}
    />
  );
}

function Members({
  account: { account, members, role: ownRole },
}: {
  account: Account;
}): JSX.Element {
  const { connection } = useSession();
  const { me } = usePlay();
  const isOwner = ownRole === 'owner';
  const setRole = async (filled: Filled): Promise<unknown> =>
    connection.run(SetAccountRole, {
      account,
      characterId: await personIn(filled, connection),
      role: AccountRole.parse(filled.text('role')),
    });
  return (
    <>
      <h3>{t('Members')}</h3>
      <ul class="entries">
        {members.map(({ characterId, name, role }) => (
          <li key={characterId}>
            <Named name={name}>{roleNames()[role]}</Named>
            {characterId === me.id && (
              <Do command={LeaveSharedAccount} input={{ account }} asks={t('Sure?')} quiet>
                {t('Leave')}
              </Do>
            )}
            {characterId !== me.id && isOwner && (
              <Do command={SetAccountRole} input={{ account, characterId, role: null }} quiet>
                {t('Remove')}
              </Do>
            )}
          </li>
        ))}
      </ul>
      {isOwner && (
        <Form class="row" onSubmit={setRole}>
          <PersonField />
          <select name="role" aria-label={t('Role')}>
            {AccountRole.options.map((role) => (
              <option key={role} value={role}>
                {roleNames()[role]}
              </option>
            ))}
          </select>
          <button class="quiet">{t('Set role')}</button>
        </Form>
      )}
      {isOwner && (
        <Do command={CloseSharedAccount} input={{ account }} asks={t('Sure?')} quiet>
          {t('Close the account')}
        </Do>
      )}
    </>
  );
}

/** What the viewer's role lets them do with one account. */
export function AccountActions({
  chosen,
  accounts,
}: {
  chosen: Account;
  accounts: readonly Account[];
}): JSX.Element {
  const { connection } = useSession();
  const { account, canDeposit, canWithdraw } = chosen;
  const others = accounts.filter((other) => other !== chosen && other.canDeposit);
  return (
    <>
      {canDeposit && (
        <Form
          class="row"
          onSubmit={({ amount, button }) =>
            connection.run(button === 'withdraw' ? Withdraw : Deposit, {
              account,
              amount: amount('amount'),
            })
          }
        >
          <AmountField />
          <button>{t('Deposit')}</button>
          {canWithdraw && (
            <button class="quiet" value="withdraw">
              {t('Withdraw')}
            </button>
          )}
        </Form>
      )}
      {canWithdraw && (
        <Form
          class="row"
          onSubmit={async (filled) =>
            connection.run(TransferFunds, {
              from: account,
              to: await personIn(filled, connection),
              amount: filled.amount('amount'),
            })
          }
        >
          <AmountField />
          <PersonField />
          <button class="quiet">{t('Transfer')}</button>
        </Form>
      )}
      {canWithdraw && others.length > 0 && (
        <Form
          class="row"
          onSubmit={({ amount, text }) =>
            connection.run(MoveFunds, {
              from: account,
              into: text('into'),
              amount: amount('amount'),
            })
          }
        >
          <AmountField />
          <select name="into" class="grow" aria-label={t('Account')}>
            {others.map((other) => (
              <option key={other.account} value={other.account}>
                {other.name}
              </option>
            ))}
          </select>
          <button class="quiet">{t('Move')}</button>
        </Form>
      )}
      {chosen.isShared && <Members account={chosen} />}
    </>
  );
}
