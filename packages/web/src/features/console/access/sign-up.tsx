import {
  ControlSignUp,
  InvitationsView,
  RevokeInvitation,
  SetSignUp,
  SignUpMode,
} from '@applejack/accounts/contract';
import type { JSX } from 'preact';
import type { Filled } from '../../../kit/form.tsx';
import { useDesk, useRead } from '../desk.ts';
import { Action, Card, Choice, Facts, Field, Loaded, Table } from '../pieces.tsx';
import { moment, say } from '../words.ts';

const MODES = {
  open: say('Anyone'),
  invitation: say('Those with an invitation'),
  closed: say('No one'),
};

/** The sign-up mode, and the invitations that are still unused. */
export function SignUp(): JSX.Element {
  const { client, may, act } = useDesk();
  const done = (action: Promise<unknown>): Promise<void> => act(action, say('Done.'));

  async function invite({ text }: Filled): Promise<string> {
    const made = client.createInvitation(text('note'));
    await done(made);
    return (await made).link;
  }

  const tools = (
    <>
      {may(ControlSignUp) && (
        <Action
          label={say('Change')}
          title={say('Change who may sign up')}
          onSubmit={({ text }) =>
            done(client.run(SetSignUp, { mode: SignUpMode.safeParse(text('mode')).data ?? null }))
          }
        >
          <Choice
            label={say('Who may sign up')}
            name="mode"
            options={[...Object.entries(MODES), ['', say('As the settings say')]]}
          />
        </Action>
      )}
      <Action
        class=""
        label={say('Invite')}
        title={say('Make a link that is good for one sign-up')}
        onSubmit={invite}
      >
        <Field label={say('Note')} name="note" maxLength={200} />
      </Action>
    </>
  );
  return (
    <Card title={say('Sign-up')} tools={tools}>
      <Loaded reading={useRead(InvitationsView, {}, 10_000)}>
        {({ mode, invitations }) => (
          <>
            <Facts facts={[[say('Who may sign up'), MODES[mode]]]} />
            <Table
              columns={[say('Invitation'), say('Until'), '']}
              empty={say('No invitation is waiting to be used.')}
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
                        label={say('Revoke')}
                        title={say('Take back this invitation')}
                        onSubmit={() => done(client.run(RevokeInvitation, { invitationId }))}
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
