import {
  ControlSignUp,
  InvitationsView,
  RevokeInvitation,
  SetSignUp,
  SignUpMode,
} from '@applejack/accounts/contract';
import type { JSX } from 'preact';
import { t } from '../../../kit/language.ts';
import type { Filled } from '../../../kit/form.tsx';
import { useDesk, useRead } from '../desk.ts';
import { Action } from '../action.tsx';
import { Choice, Field } from '../fields.tsx';
import { Card, Facts, Loaded, Table } from '../pieces.tsx';
import { moment } from '../formats.ts';

const MODES = {
  open: t('Anyone'),
  invitation: t('Those with an invitation'),
  closed: t('No one'),
};

/** The sign-up mode, and the invitations that are still unused. */
export function SignUp(): JSX.Element {
  const { client, may, run, send } = useDesk();
  const reading = useRead(InvitationsView, {}, 5_000);

  async function invite({ text }: Filled): Promise<string> {
    const note = text('note');
    return (await send(['invite', note], (options) => client.createInvitation(note, options))).link;
  }

  const tools = (
    <>
      {may(ControlSignUp) && reading.value && (
        <Action
          label={t('Change')}
          title={t('Change who may sign up')}
          subject={reading.value.mode}
          onSubmit={({ text }) =>
            run(SetSignUp, { mode: SignUpMode.safeParse(text('mode')).data ?? null })
          }
        >
          <Choice
            label={t('Who may sign up')}
            name="mode"
            initial={reading.value.mode}
            options={[...Object.entries(MODES), ['', t('As the settings say')]]}
          />
        </Action>
      )}
      <Action
        class=""
        label={t('Invite')}
        title={t('Make a link that is good for one sign-up')}
        onSubmit={invite}
      >
        <Field label={t('Note')} name="note" maxLength={200} />
      </Action>
    </>
  );
  return (
    <Card title={t('Sign-up')} tools={tools}>
      <Loaded reading={reading}>
        {({ mode, invitations }) => (
          <>
            <Facts facts={[[t('Who may sign up'), MODES[mode]]]} />
            <Table
              columns={[t('Invitation'), t('Until'), '']}
              empty={t('No invitation is waiting to be used.')}
            >
              {invitations.map(({ invitationId, note, expiresAtMs }) => (
                <tr key={invitationId}>
                  <td>{note || '–'}</td>
                  <td>
                    <time>{moment(expiresAtMs)}</time>
                  </td>
                  <td>
                    <div class="tools">
                      <Action
                        class="danger"
                        label={t('Revoke')}
                        title={t('Take back this invitation')}
                        onSubmit={() => run(RevokeInvitation, { invitationId })}
                      />
                    </div>
                  </td>
                </tr>
              ))}
            </Table>
          </>
        )}
      </Loaded>
    </Card>
  );
}
