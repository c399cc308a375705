import {
  AccountRecordQuery,
  AccountSearchQuery,
  Ban,
  BanAccounts,
  GrantRole,
  Kick,
  KickAccounts,
  ManageAccounts,
  Mute,
  MuteAccounts,
  RecoverAccounts,
  RevokeRole,
  RolesView,
  Unban,
  Unmute,
  type Sanction,
} from '@applejack/accounts/contract';
import type { OutputOf } from '@applejack/client';
import type { JSX } from 'preact';
import type { Filled } from '../../../kit/form.tsx';
import { useDesk, useQuery, useRead } from '../desk.ts';
import { Action, Card, Choice, Facts, Field, Loaded, Table } from '../pieces.tsx';
import { moment, say } from '../words.ts';

type Found = OutputOf<typeof AccountSearchQuery>['accounts'][number];

const LENGTHS = [
  ['10', say('10 minutes')],
  ['60', say('An hour')],
  ['1440', say('A day')],
  ['10080', say('A week')],
  ['43200', say('30 days')],
  ['', say('Until lifted')],
] as const;

const EVENTS: Readonly<Record<string, string>> = {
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

const staffRoles = ({ roles }: Found): string[] => roles.filter((role) => role !== 'player');

function terms(sanction: Sanction | null): string {
  if (!sanction) return '';
  const { untilMs, reason } = sanction;
  const end =
    untilMs === null ? say('Until lifted') : say('Until {time}', { time: moment(untilMs) });
  return reason ? `${end}: ${reason}` : end;
}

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
  const { client, may, act } = useDesk();
  const { accountId, name } = found;
  const target = { account: accountId };
  const done = (action: Promise<unknown>): Promise<void> => act(action, say('Done.'));
  const order = ({
    text,
    number,
  }: Filled): { account: string; reason: string; minutes?: number } => ({
    ...target,
    reason: text('reason'),
    minutes: number('minutes') || undefined,
  });
  const reason = <Field label={say('Reason')} name="reason" maxLength={500} />;
  const length = <Choice label={say('For how long')} name="minutes" options={LENGTHS} />;
  return (
    <div class="actions">
      {may(ManageAccounts) && (
        <Action
          label={say('Give role')}
          title={say('Give {name} a role', { name })}
          onSubmit={({ text }) => done(client.run(GrantRole, { accountId, role: text('role') }))}
        >
          <RoleChoice held={found.roles} />
        </Action>
      )}
      {may(ManageAccounts) && staffRoles(found).length > 0 && (
        <Action
          label={say('Take role')}
          title={say('Take a role from {name}', { name })}
          onSubmit={({ text }) => done(client.run(RevokeRole, { accountId, role: text('role') }))}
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
          onSubmit={async () => (await client.createResetLink(accountId)).link}
        />
      )}
      {may(RecoverAccounts) && (
        <Action
          label={say('Log out everywhere')}
          title={say('End every login of {name}', { name })}
          onSubmit={() => done(client.revokeTokens(accountId))}
        />
      )}
      {may(MuteAccounts) && (
        <Action
          label={found.mute ? say('Unmute') : say('Mute')}
          title={found.mute ? say('Unmute {name}', { name }) : say('Mute {name}', { name })}
          onSubmit={(filled) =>
            done(found.mute ? client.run(Unmute, target) : client.run(Mute, order(filled)))
          }
        >
          {!found.mute && [reason, length]}
        </Action>
      )}
      {may(KickAccounts) && (
        <Action
          label={say('Kick')}
          title={say('Kick {name}', { name })}
          onSubmit={({ text }) => done(client.run(Kick, { ...target, reason: text('reason') }))}
        >
          {reason}
        </Action>
      )}
      {may(BanAccounts) && (
        <Action
          class="danger"
          label={found.ban ? say('Unban') : say('Ban')}
          title={found.ban ? say('Unban {name}', { name }) : say('Ban {name}', { name })}
          onSubmit={(filled) =>
            done(found.ban ? client.run(Unban, target) : client.run(Ban, order(filled)))
          }
        >
          {!found.ban && [reason, length]}
        </Action>
      )}
    </div>
  );
}

function StaffRecord({ accountId }: { accountId: string }): JSX.Element {
  return (
    <Loaded reading={useQuery(AccountRecordQuery, { accountId, limit: 200 }, Infinity)}>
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
                <td>{by.name ?? by.kind}</td>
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
    <Loaded reading={useQuery(AccountSearchQuery, { text: accountId }, 10_000)}>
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
