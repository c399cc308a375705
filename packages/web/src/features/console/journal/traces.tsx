import type { OutputOf } from '@applejack/client';
import {
  ItemTraceQuery,
  MoneyTraceQuery,
  TraceQuery,
  type Crossing,
  type ItemStep,
  type MoneyStep,
} from '@applejack/console/contract';
import { MINT } from '@applejack/economy/contract';
import type { JSX } from 'preact';
import { goToWorld } from '../../../kit/handover.ts';
import { t } from '../../../kit/language.ts';
import { money } from '../../../kit/money.ts';
import { linkTo, type Address } from '../address.ts';
import { useDesk, useQuery, useReading } from '../desk.ts';
import { Loaded } from '../pieces.tsx';
import { moment } from '../formats.ts';
import { Names, kindAndKey } from './names.ts';

/** A trace is costly, so it is read less often than the rest. */
const EVERY_MS = 10_000;

type Named<D> = OutputOf<D> & { names: Names };

function When({ sequence, realTimeMs }: { sequence: number; realTimeMs: number }): JSX.Element {
  return (
    <a href={linkTo({ page: 'journal', before: String(sequence) })}>
      <time>
        #{sequence} · {moment(realTimeMs)}
      </time>
    </a>
  );
}

function Incomplete(): JSX.Element {
  return (
    <p class="note">{t('Its story goes back further than one search or the journal reaches.')}</p>
  );
}

/** Goes on with a trace in the console of the world that a journey left, under that world's roles. */
function FollowFurther({
  crossing,
  from,
}: {
  crossing: Crossing;
  from: Record<string, string>;
}): JSX.Element {
  const { attempt, client } = useDesk();
  const { world, journeyId: journey } = crossing;
  const follow = (): void =>
    attempt(goToWorld(client, world, 'admin.html', { page: 'journal', ...from, journey }));
  return (
    <button class="quiet" onClick={follow}>
      {t('Follow it in {world}', { world })}
    </button>
  );
}

function moneySentence({ share, amount, from, to, crossing }: MoneyStep, names: Names): string {
  const what =
    share === amount
      ? money(amount)
      : t('{share} of a payment of {amount}', { share: money(share), amount: money(amount) });
  const values = { what, from: names.ofAccount(from), to: names.ofAccount(to) };
  if (crossing) return t('{what} came from {from}.', { what, from: crossing.world });
  return from === MINT
    ? t('{what} was minted into {to}.', values)
    : t('{what} came from {from}.', values);
}

/** Where a balance, or one payment, came from. */
export function MoneyTrace({
  account,
  address,
}: {
  account: string;
  address: Address;
}): JSX.Element {
  const { client } = useDesk();
  const { to, amount, sequence, followedBy = '0', journey } = address;
  const input = {
    account,
    journeyId: journey,
    payment: to
      ? { to, amount: Number(amount), sequence: Number(sequence), followedBy: Number(followedBy) }
      : undefined,
  };
  async function read(): Promise<Named<typeof MoneyTraceQuery>> {
    const trace = await client.query(MoneyTraceQuery, input);
    return {
      ...trace,
      names: await new Names().learn(client, [account, to, ...trace.steps.map(({ from }) => from)]),
    };
  }
  return (
    <Loaded reading={useReading(read, input, EVERY_MS)}>
      {({ amount: total, steps, untraced, names }) => {
        const values = {
          what: money(total),
          from: names.ofAccount(account),
          to: names.ofAccount(to ?? ''),
        };
        return (
          <>
            <p>
              <strong>
                {to
                  ? t('{what} went from {from} to {to}', values)
                  : journey
                    ? t('{what} left {from} for another world', values)
                    : t('There is {what} in {from}', values)}
                .
              </strong>
            </p>
            <ol class="timeline">
              {steps.map((step) => (
                <li
                  class={step.from === MINT ? 'good' : ''}
                  style={{ marginLeft: `min(${step.depth}rem, ${step.depth * 3}%)` }}
                >
                  {moneySentence(step, names)}{' '}
                  {step.crossing && (
                    <FollowFurther crossing={step.crossing} from={{ money: step.to }} />
                  )}
                  <p class="hint">
                    <bdi>{step.description}</bdi> · <When {...step} />
                  </p>
                </li>
              ))}
            </ol>
            {untraced > 0 && (
              <p class="note">
                {t('{what} goes back further than one search or the journal reaches.', {
                  what: money(untraced),
                })}
              </p>
            )}
            <p class="hint">{t('An account is taken to spend its newest money first.')}</p>
          </>
        );
      }}
    </Loaded>
  );
}

function itemSentence({ kind, count, item, from, to, crossing }: ItemStep, names: Names): string {
  const values = {
    what: `${count} × ${names.of(item)}`,
    from: names.ofContainer(from),
    to: names.ofContainer(to),
  };
  if (crossing) return t('{what} went from {from} to {to}', { ...values, from: crossing.world });
  switch (kind) {
    case 'made':
      return t('{what} appeared in {to}', values);
    case 'moved':
      return t('{what} went from {from} to {to}', values);
    case 'split':
      return from === to
        ? t('{what} split off from a stack in {to}', values)
        : t('{what} split off from a stack in {from}, and went to {to}', values);
    case 'merged':
      return t('{what} from {from} joined a stack in {to}', values);
    case 'left':
      return t('{what} left this stack for {to}', values);
    case 'destroyed':
      return t('{what} vanished from {from}', values);
  }
}

/** Where a stack came from. */
export function ItemTrace({
  stackId,
  journeyId,
}: {
  stackId: string;
  journeyId: string | undefined;
}): JSX.Element {
  const { client } = useDesk();
  async function read(): Promise<Named<typeof ItemTraceQuery>> {
    const trace = await client.query(ItemTraceQuery, { stackId, journeyId });
    return {
      ...trace,
      names: await new Names().learn(
        client,
        trace.steps.flatMap(({ item, from, to, by }) => [item, from, to, by]),
      ),
    };
  }
  return (
    <Loaded reading={useReading(read, [stackId, journeyId], EVERY_MS)}>
      {({ steps, isComplete, names }) => (
        <>
          <ol class="timeline">
            {steps.map((step) => {
              const [kind, bagId] = kindAndKey(step.to ?? '');
              return (
                <li class={step.kind === 'made' ? 'good' : ''}>
                  {itemSentence(step, names)}.{' '}
                  {step.crossing && (
                    <FollowFurther crossing={step.crossing} from={{ stack: step.stackId }} />
                  )}
                  {kind === 'bag' && (
                    <a href={linkTo({ page: 'journal', stack: bagId })}>{t('Trace the bag')}</a>
                  )}
                  <p class="hint">
                    {step.share > 0 &&
                      step.share < step.count &&
                      `${t('{share} of them in this stack now', { share: String(step.share) })} · `}
                    {step.reason} · <bdi>{names.of(step.by)}</bdi> · <When {...step} />
                  </p>
                </li>
              );
            })}
          </ol>
          {!isComplete && <Incomplete />}
          <p class="hint">{t('A stack is taken to give up its newest items first.')}</p>
        </>
      )}
    </Loaded>
  );
}

/** Where something of a plugin's own came from. */
export function PluginTrace({ kind, id }: { kind: string; id: string }): JSX.Element {
  return (
    <Loaded reading={useQuery(TraceQuery, { kind, id }, EVERY_MS)}>
      {({ steps, isComplete }) => (
        <>
          <ol class="timeline">
            {steps.map((step) => (
              <li>
                <bdi>{step.text}</bdi>
                <p class="hint">
                  <When {...step} />
                </p>
              </li>
            ))}
          </ol>
          {!isComplete && <Incomplete />}
        </>
      )}
    </Loaded>
  );
}
