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
import { t } from '../../../kit/language.ts';
import type { Filled } from '../../../kit/form.tsx';
import { Action } from '../action.tsx';
import { useDesk } from '../desk.ts';
import { Choice, Field } from '../fields.tsx';
import { moment } from '../formats.ts';

export type Found = OutputOf<typeof AccountSearchQuery>['accounts'][number];

const LENGTHS = [
  ['10', t('10 minutes')],
  ['60', t('An hour')],
  ['1440', t('A day')],
  ['10080', t('A week')],
  ['43200', t('30 days')],
  ['', t('Until lifted')],
] as const;

export function terms(sanction: Sanction | null): string {
  if (!sanction) return '';
  const { untilMs, reason } = sanction;
  const end = untilMs === null ? t('Until lifted') : t('Until {time}', { time: moment(untilMs) });
  return reason ? `${end}: ${reason}` : end;
}

export const ReasonField = (): JSX.Element => (
  <Field label={t('Reason')} name="reason" maxLength={500} />
);

const SANCTIONS = {
  mute: { impose: Mute, lift: Unmute },
  ban: { impose: Ban, lift: Unban },
};
type Kind = keyof typeof SANCTIONS;

/** The button and the question for what can be done next. */
function wordsFor(kind: Kind, { name, mute, ban }: Found): [label: string, title: string] {
  if (kind === 'mute')
    return mute
      ? [t('Unmute'), t('Unmute {name}', { name })]
      : [t('Mute'), t('Mute {name}', { name })];
  return ban ? [t('Unban'), t('Unban {name}', { name })] : [t('Ban'), t('Ban {name}', { name })];
}

/** Imposes a ban or a mute, or lifts the one that is in force. */
export function Sanctioning({ found, kind }: { found: Found; kind: Kind }): JSX.Element {
  const { client, run, refresh } = useDesk();
  const { accountId: account, [kind]: inForce } = found;
  const { impose, lift } = SANCTIONS[kind];
  const [label, title] = wordsFor(kind, found);

  async function submit({ text, number }: Filled): Promise<void> {
    // A colleague may have acted since the page last read it.
    const { accounts } = await client.query(AccountSearchQuery, { text: account });
    if (
      terms(accounts.find((each) => each.accountId === account)?.[kind] ?? null) !== terms(inForce)
    ) {
      refresh();
      throw new Error(t('That changed while you were deciding. Look again.'));
    }
    if (inForce) return run(lift, { account });
    return run(impose, {
      account,
      reason: text('reason'),
      minutes: number('minutes') || undefined,
    });
  }

  return (
    <Action
      class={kind === 'ban' ? 'danger' : 'quiet'}
      label={label}
      title={title}
      subject={inForce}
      onSubmit={submit}
    >
      {!inForce && (
        <>
          <ReasonField />
          <Choice label={t('For how long')} name="minutes" options={LENGTHS} initial="10" />
        </>
      )}
    </Action>
  );
}
