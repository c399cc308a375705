import { AccountSearchQuery } from '@applejack/accounts/contract';
import { CharactersQuery, InspectCharacters } from '@applejack/console/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../kit/language.ts';
import { linkTo, type Address } from '../address.ts';
import { useDesk, useQuery } from '../desk.ts';
import { Back, Card, Loaded } from '../pieces.tsx';
import { Account, Standing } from './account.tsx';
import { AccountCharacters } from './character.tsx';

function CharacterList({ text, address }: { text: string; address: Address }): JSX.Element {
  return (
    <Loaded reading={useQuery(CharactersQuery, { text })}>
      {({ characters, onlineCount }) => (
        <>
          <h3>{text ? t('Characters') : t('Online: {count}', { count: onlineCount })}</h3>
          <ul class="links">
            {characters.map(({ id, name, accountId, accountName, isOnline }) => (
              <li key={id}>
                <a
                  href={linkTo({ page: 'players', account: accountId, character: id })}
                  aria-current={id === address.character}
                >
                  <span class={isOnline ? 'dot good' : 'dot'} />
                  <bdi>{name}</bdi> <bdi class="hint">{accountName}</bdi>
                </a>
              </li>
            ))}
          </ul>
          {!characters.length && <p class="hint">{t('Nobody.')}</p>}
        </>
      )}
    </Loaded>
  );
}

function AccountList({
  text,
  only,
  address,
}: {
  text: string;
  only?: 'banned' | 'muted';
  address: Address;
}): JSX.Element {
  const [after, setAfter] = useState<string>();
  return (
    <Loaded reading={useQuery(AccountSearchQuery, { text, only, after }, 10_000)}>
      {({ accounts, next }) => (
        <>
          <h3>{t('Accounts')}</h3>
          <ul class="links" aria-label={t('Accounts')}>
            {accounts.map((account) => (
              <li key={account.accountId}>
                <a
                  href={linkTo({ page: 'players', account: account.accountId })}
                  aria-current={account.accountId === address.account}
                >
                  <bdi>{account.name}</bdi> <Standing account={account} />
                </a>
              </li>
            ))}
          </ul>
          {!accounts.length && <p class="hint">{t('Nobody.')}</p>}
          <div class="actions">
            {after !== undefined && (
              <button class="quiet" onClick={() => setAfter(undefined)}>
                {t('First page')}
              </button>
            )}
            {next !== null && (
              <button class="quiet" onClick={() => setAfter(next)}>
                {t('Next page')}
              </button>
            )}
          </div>
        </>
      )}
    </Loaded>
  );
}

/** Finds an account, and shows it with its characters. */
export function PlayersPage({ address }: { address: Address }): JSX.Element {
  const { may } = useDesk();
  const [text, setText] = useState('');
  const [only, setOnly] = useState<'banned' | 'muted'>();
  return (
    <>
      <Card
        title={t('Players')}
        class="scrolls list"
        tools={
          <select
            aria-label={t('Show')}
            onChange={({ currentTarget: { value } }) =>
              setOnly(value === 'banned' || value === 'muted' ? value : undefined)
            }
          >
            <option value="">{t('Everyone')}</option>
            <option value="banned">{t('Banned')}</option>
            <option value="muted">{t('Muted')}</option>
          </select>
        }
      >
        <input
          type="search"
          maxLength={256}
          aria-label={t('Search by name')}
          placeholder={t('Search by name')}
          onInput={({ currentTarget }) => setText(currentTarget.value.trim())}
        />
        {may(InspectCharacters) && !only && <CharacterList text={text} address={address} />}
        <AccountList key={JSON.stringify([text, only])} text={text} only={only} address={address} />
      </Card>
      {address.account !== undefined && <Back page="players" />}
      {address.account === undefined ? (
        <p class="card blank">{t('Choose a player to inspect.')}</p>
      ) : (
        <div class="pile" key={address.account}>
          <Account accountId={address.account} />
          {may(InspectCharacters) && (
            <AccountCharacters accountId={address.account} chosenId={address.character} />
          )}
        </div>
      )}
    </>
  );
}
