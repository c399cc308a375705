import {
  AccountSearchQuery,
  Ban,
  Mute,
  Unban,
  Unmute,
  type Sanction,
} from '@applejack/accounts/contract';
import type { OutputOf } from '@applejack/client';
import type { JSX } from 'preact';
import type { Filled } from '../../../kit/form.tsx';
import { t } from '../../../kit/language.ts';
import { Action } from '../action.tsx';
import { useDesk } from '../desk.ts';
import { Choice, Field } from '../fields.tsx';
import { moment, say } from '../words.ts';

export type Found = OutputOf<typeof AccountSearchQuery>['accounts'][number];

const LENGTHS = [
  ['10', say('10 minutes')],
  ['60', say('An hour')],
  ['1440', say('A day')],
  ['10080', say('A week')],
  ['43200', say('30 days')],
  ['', say('Until lifted')],
] as const;

export function terms(sanction: Sanction | null): string {
  if (!sanction) return '';
  const { untilMs, reason } = sanction;
  const end =
    untilMs === null ? say('Until lifted') : say('Until {time}', { time: moment(untilMs) });
  return reason ? `${end}: ${reason}` : end;
}

export const ReasonField = (): JSX.Element => (
  <Field label={say('Reason')} name="reason" maxLength={500} />
);

const SANCTIONS = {
  mute: {
    impose: {
      command: Mute,
      label: say('Mute'),
      title: (name: string): string => say('Mute {name}', { name }),
    },
    lift: {
      command: Unmute,
      label: say('Unmute'),
      title: (name: string): string => say('Unmute {name}', { name }),
    },
  },
  ban: {
    impose: {
      command: Ban,
      label: say('Ban'),
      title: (name: string): string => say('Ban {name}', { name }),
    },
    lift: {
      command: Unban,
      label: say('Unban'),
      title: (name: string): string => say('Unban {name}', { name }),
    },
  },
};

/** Imposes a ban or a mute, or lifts the one that is in force. */
export function Sanctioning({ found, kind }: { found: Found; kind: 'mute' | 'ban' }): JSX.Element {
  const { client, run, refresh } = useDesk();
  const { accountId: account, name, [kind]: inForce } = found;
  const { impose, lift } = SANCTIONS[kind];
  const { label, title } = inForce ? lift : impose;

  async function submit({ text, number }: Filled): Promise<void> {
    // A colleague may have acted since the page last read it.
    const { accounts } = await client.query(AccountSearchQuery, { text: account });
    if (
      terms(accounts.find((each) => each.accountId === account)?.[kind] ?? null) !== terms(inForce)
    ) {
      refresh();
      throw new Error(t('That changed while you were deciding. Look again.'));
    }
    if (inForce) return run(lift.command, { account });
    return run(impose.command, {
      account,
      reason: text('reason'),
      minutes: number('minutes') || undefined,
    });
  }

  return (
    <Action
      class={kind === 'ban' ? 'danger' : 'quiet'}
      label={label}
      title={title(name)}
      subject={inForce}
      onSubmit={submit}
    >
      {!inForce && (
        <>
          <ReasonField />
          <Choice label={say('For how long')} name="minutes" options={LENGTHS} initial="10" />
        </>
      )}
    </Action>
  );
}
