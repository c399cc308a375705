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
import { useDesk, useQuery, useRead } from '../desk.ts';
import { Action } from '../action.tsx';
import { Choice } from '../fields.tsx';
import { Card, Facts, Loaded, Table } from '../pieces.tsx';
import { moment, say } from '../words.ts';
import { ReasonField, Sanctioning, terms, type Found } from './sanctions.tsx';

const EVENTS: Readonly<Record<string, string>> = {
  'accounts.admitted': say('Joined the town'),
  'accounts.kicked': say('Kicked'),
  'accounts.banned': say('Banned'),
  'accounts.unbanned': say('Ban lifted'),
  'accounts.muted': say('Muted'),
  'accounts.unmuted': say('Mute lifted'),
  'accounts.role-granted': say('Role given'),
  'accounts.role-revoked': say('Role taken'),
  'accounts.reset-issued': say('Reset link made'),
  'accounts.tokens-revoked': say('Logged out everywhere'),
};

const UNNAMED: Readonly<Record<string, string>> = {
  'admin-token': say('The admin token'),
  'api-key': say('API key'),
};

const staffRoles = ({ roles }: Found): string[] => roles.filter((role) => role !== 'player');

/** An account's roles and sanctions, as badges. */
export function Standing({ account }: { account: Found }): JSX.Element {
  return (
    <>
      {staffRoles(account).map((role) => (
        <span class="badge">{role}</span>
      ))}
      {account.mute && <span class="badge wary">{say('Muted')}</span>}
      {account.ban && <span class="badge bad">{say('Banned')}</span>}
    </>
  );
}

function RoleChoice({ held }: { held: readonly string[] }): JSX.Element {
  const roles = useRead(RolesView, {}, Infinity).value?.roles ?? [];
  const options = roles
    .filter(({ name }) => !held.includes(name))
    .map(({ name }) => [name, name] as const);
  return <Choice label={say('Role')} name="role" options={options} />;
}

function Actions({ found }: { found: Found }): JSX.Element {
  const { client, may, run, send, accountId: ownId } = useDesk();
  const { accountId, name } = found;
  const isOther = accountId !== ownId;
  return (
    <div class="actions">
      {may(ManageAccounts) && (
        <Action
          label={say('Give role')}
          title={say('Give {name} a role', { name })}
          subject={found.roles}
          onSubmit={({ text }) => run(GrantRole, { accountId, role: text('role') })}
        >
          <RoleChoice held={found.roles} />
        </Action>
      )}
      {may(ManageAccounts) && staffRoles(found).length > 0 && (
        <Action
          label={say('Take role')}
          title={say('Take a role from {name}', { name })}
          subject={found.roles}
          onSubmit={({ text }) => run(RevokeRole, { accountId, role: text('role') })}
        >
          <Choice
            label={say('Role')}
            name="role"
            options={staffRoles(found).map((role) => [role, role])}
          />
        </Action>
      )}
      {may(RecoverAccounts) && (
        <Action
          label={say('Reset password')}
          title={say('Make a link that sets a new password for {name}', { name })}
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
          label={say('Log out everywhere')}
          title={say('End every login of {name}', { name })}
          onSubmit={() =>
            send(['log out', accountId], (options) => client.revokeTokens(accountId, options))
          }
        />
      )}
      {isOther && may(MuteAccounts) && <Sanctioning found={found} kind="mute" />}
      {isOther && may(KickAccounts) && (
        <Action
          label={say('Kick')}
          title={say('Kick {name}', { name })}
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
            {say('Record')} <span class="hint">{lines.length}</span>
          </summary>
          <Table
            columns={[say('When'), say('What'), say('By'), say('Reason')]}
            empty={say('Nothing.')}
          >
            {lines.map(({ atMs, event, role, by, reason }) => (
              <tr>
                <td>
                  <time>{moment(atMs)}</time>
                </td>
                <td>
                  {EVENTS[event] ?? event} {role}
                </td>
                <td data-label={say('By')}>{by.name ?? UNNAMED[by.kind] ?? say('system')}</td>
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
        if (!found) return <p class="card blank">{say('There is no such account.')}</p>;
        return (
          <Card
            title={say('Account {name}', { name: found.name })}
            tools={<Standing account={found} />}
          >
            <Facts
              facts={[
                [say('Banned'), terms(found.ban)],
                [say('Muted'), terms(found.mute)],
              ]}
            />
            {found.outranksYou ? (
              <p class="hint">{say('This account outranks you.')}</p>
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
