import { DefineRole, DefineRoles, DeleteRole, RolesView } from '@applejack/accounts/contract';
import type { OutputOf } from '@applejack/client';
import type { JSX } from 'preact';
import { t } from '../../../kit/language.ts';
import type { Filled } from '../../../kit/form.tsx';
import { useDesk, useRead } from '../desk.ts';
import { Action } from '../action.tsx';
import { Field, PermissionTicks, ticked } from '../fields.tsx';
import { Card, Loaded, Table } from '../pieces.tsx';

type Listing = OutputOf<typeof RolesView>;
type Role = Listing['roles'][number];

/** Makes a role, or changes the one that is given. */
function Define({ role, known }: { role?: Role; known: Listing['permissions'] }): JSX.Element {
  const { run } = useDesk();
  // One that belongs to a plugin that is not running is listed too, so that a change keeps it.
  const names = [...new Set([...known.map(({ name }) => name), ...(role?.defined ?? [])])].sort();
  const define = (filled: Filled): Promise<void> =>
    run(DefineRole, {
      name: filled.text('name'),
      rank: filled.number('rank'),
      permissions: ticked(filled, names),
      isNew: !role,
    });
  return (
    <Action
      label={role ? t('Change') : t('Make role')}
      title={role ? t('Change the role {name}', { name: role.name }) : t('Make a role')}
      subject={role}
      onSubmit={define}
    >
      <Field
        label={t('Name')}
        name="name"
        maxLength={64}
        defaultValue={role?.name}
        readOnly={!!role}
        required
      />
      <Field
        label={t('Rank')}
        name="rank"
        type="number"
        min={0}
        max={299}
        defaultValue={String(role?.rank ?? 50)}
        required
      />
      <PermissionTicks
        permissions={names.map((name) => known.find((each) => each.name === name) ?? { name })}
        held={role?.defined}
      />
    </Action>
  );
}

/** Every role with its permissions. Those that were made here can be changed and deleted. */
export function Roles(): JSX.Element {
  const { may, run } = useDesk();
  const reading = useRead(RolesView, {}, 5_000);
  const known = reading.value?.permissions ?? [];
  return (
    <Card title={t('Roles')} tools={may(DefineRoles) && <Define known={known} />}>
      <Loaded reading={reading}>
        {({ roles }) => (
          <Table columns={[t('Role'), t('Rank'), t('Permissions'), '']} empty={t('Nothing.')}>
            {roles.map((role) => (
              <tr key={role.name}>
                <td>
                  <span class="badge">{role.name}</span>
                </td>
                <td class="figure" data-label={t('Rank')}>
                  {role.rank}
                </td>
                <td class="code" data-label={t('Permissions')}>
                  {role.permissions.toSorted().join(', ') || '–'}
                </td>
                <td>
                  {may(DefineRoles) && role.source === 'defined' && (
                    <div class="tools">
                      <Define role={role} known={known} />
                      <Action
                        class="danger"
                        label={t('Delete')}
                        title={t('Delete the role {name}', { name: role.name })}
                        onSubmit={() => run(DeleteRole, { name: role.name })}
                      />
                    </div>
                  )}
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Loaded>
    </Card>
  );
}
