import {
  AccountRecordQuery,
  AccountSearchQuery,
  BanAccounts,
  GrantRole,
  Kick,
  KickAccounts,
  ManageAccounts,
  MuteAccounts,
  RecoverAccounts,
  RevokeRole,
  RolesView,
} from '@applejack/accounts/contract';
import type { JSX } from 'preact';
import { t } from '../../../kit/language.ts';
import { useDesk, useQuery, useRead } from '../desk.ts';
import { Action } from '../action.tsx';
import { Choice } from '../fields.tsx';
import { Card, Facts, Loaded, Table } from '../pieces.tsx';
import { moment } from '../formats.ts';
import { ReasonField, Sanctioning, terms, type Found } from './sanctions.tsx';

const EVENTS: Readonly<Record<string, string>> = {
  'accounts.admitted': t('Joined the town'),
  'accounts.kicked': t('Kicked'),
  'accounts.banned': t('Banned'),
  'accounts.unbanned': t('Ban lifted'),
  'accounts.muted': t('Muted'),
  'accounts.unmuted': t('Mute lifted'),
  'accounts.role-granted': t('Role given'),
  'accounts.role-revoked': t('Role taken'),
  'accounts.reset-issued': t('Reset link made'),
  'accounts.tokens-revoked': t('Logged out everywhere'),
};

const UNNAMED: Readonly<Record<string, string>> = {
  'admin-token': t('The admin token'),
  'api-key': t('API key'),
};

const staffRoles = ({ roles }: Found): string[] => roles.filter((role) => role !== 'player');

/** An account's roles and sanctions, as badges. */
export function Standing({ account }: { account: Found }): JSX.Element {
  return (
    <>
      {staffRoles(account).map((role) => (
        <span class="badge">{role}</span>
      ))}
      {account.mute && <span class="badge wary">{t('Muted')}</span>}
      {account.ban && <span class="badge bad">{t('Banned')}</span>}
    </>
  );
}

function RoleChoice({ held }: { held: readonly string[] }): JSX.Element {
  const roles = useRead(RolesView, {}, Infinity).value?.roles ?? [];
  const options = roles
    .filter(({ name }) => !held.includes(name))
    .map(({ name }) => [name, name] as const);
  return <Choice label={t('Role')} name="role" options={options} />;
}

function Actions({ found }: { found: Found }): JSX.Element {
  const { client, may, run, send, accountId: ownId } = useDesk();
  const { accountId, name } = found;
  const isOther = accountId !== ownId;
  return (
    <div class="actions">
      {may(ManageAccounts) && (
        <Action
          label={t('Give role')}
          title={t('Give {name} a role', { name })}
          subject={found.roles}
          onSubmit={({ text }) => run(GrantRole, { accountId, role: text('role') })}
        >
          <RoleChoice held={found.roles} />
        </Action>
      )}
      {may(ManageAccounts) && staffRoles(found).length > 0 && (
        <Action
          label={t('Take role')}
          title={t('Take a role from {name}', { name })}
          subject={found.roles}
          onSubmit={({ text }) => run(RevokeRole, { accountId, role: text('role') })}
        >
          <Choice
            label={t('Role')}
            name="role"
            options={staffRoles(found).map((role) => [role, role])}
          />
        </Action>
      )}
      {may(RecoverAccounts) && (
        <Action
          label={t('Reset password')}
          title={t('Make a link that sets a new password for {name}', { name })}
          onSubmit={async () =>
            (
              await send(['reset', accountId], (options) =>
                client.createResetLink(accountId, options),
              )
            ).link
          }
        />
      )}
      {may(RecoverAccounts) && (
        <Action
          label={t('Log out everywhere')}
          title={t('End every login of {name}', { name })}
          onSubmit={() =>
            send(['log out', accountId], (options) => client.revokeTokens(accountId, options))
          }
        />
      )}
      {isOther && may(MuteAccounts) && <Sanctioning found={found} kind="mute" />}
      {isOther && may(KickAccounts) && (
        <Action
          label={t('Kick')}
          title={t('Kick {name}', { name })}
          onSubmit={({ text }) => run(Kick, { account: accountId, reason: text('reason') })}
        >
          <ReasonField />
        </Action>
      )}
      {isOther && may(BanAccounts) && <Sanctioning found={found} kind="ban" />}
    </div>
  );
}

function StaffRecord({ accountId }: { accountId: string }): JSX.Element {
  return (
    <Loaded reading={useQuery(AccountRecordQuery, { accountId, limit: 200 }, 5_000)}>
      {({ lines }) => (
        <details>
          <summary>
            {t('Record')} <span class="hint">{lines.length}</span>
          </summary>
          <Table columns={[t('When'), t('What'), t('By'), t('Reason')]} empty={t('Nothing.')}>
            {lines.map(({ atMs, event, role, by, reason }) => (
              <tr>
                <td>
                  <time>{moment(atMs)}</time>
                </td>
                <td>
                  {EVENTS[event] ?? event} {role}
                </td>
                <td data-label={t('By')}>{by.name ?? UNNAMED[by.kind] ?? t('system')}</td>
                <td>{reason}</td>
              </tr>
            ))}
          </Table>
        </details>
      )}
    </Loaded>
  );
}

/** An account, with what staff can do to it. */
export function Account({ accountId }: { accountId: string }): JSX.Element {
  return (
    <Loaded reading={useQuery(AccountSearchQuery, { text: accountId }, 5_000)}>
      {({ accounts }) => {
        const found = accounts.find((each) => each.accountId === accountId);
        if (!found) return <p class="card blank">{t('There is no such account.')}</p>;
        return (
          <Card
            title={t('Account {name}', { name: found.name })}
            tools={<Standing account={found} />}
          >
            <Facts
              facts={[
                [t('Banned'), terms(found.ban)],
                [t('Muted'), terms(found.mute)],
              ]}
            />
            {found.outranksYou ? (
              <p class="hint">{t('This account outranks you.')}</p>
            ) : (
              <Actions found={found} />
            )}
            <StaffRecord accountId={accountId} />
          </Card>
        );
      }}
    </Loaded>
  );
}
