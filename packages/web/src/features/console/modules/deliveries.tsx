import type { OutputOf } from '@applejack/client';
import {
  ClearDeliveries,
  RetryDelivery,
  SkipDelivery,
  type DeliveriesQuery,
} from '@applejack/core';
import type { JSX } from 'preact';
import { t } from '../../../kit/language.ts';
import { useDesk } from '../desk.ts';
import { Action } from '../action.tsx';
import { figure } from '../formats.ts';

export type Queue = OutputOf<typeof DeliveriesQuery>['queues'][number];

/** Facts pass through a healthy queue too, but do not stay. */
export const isStuck = ({ failedTries, isRunning, missedCount }: Queue): boolean =>
  failedTries > 0 || missedCount > 0 || !isRunning;

/** The facts that a durable subscriber has not taken, and what the owner can do with them. */
export function StuckQueue({ queue }: { queue: Queue }): JSX.Element {
  const { run, attempt } = useDesk();
  const { subscriber, event, nextId, isRunning, lastError } = queue;
  const retry = (): void =>
    attempt(run(RetryDelivery, { subscriber }, t('It is being tried again.')));
  return (
    <div class="note bad" role="group" aria-label={event}>
      <strong class="code">
        {queue.owner}: {event}
      </strong>
      <p>
        {t('Waiting: {waiting} · Missed: {missed} · Failed tries: {tries}', {
          waiting: figure(queue.waitingCount),
          missed: figure(queue.missedCount),
          tries: figure(queue.failedTries),
        })}
      </p>
      <p class={isRunning ? 'code' : 'hint'}>
        {isRunning ? lastError : t('Its subscriber is not running.')}
      </p>
      <div class="tools start">
        {isRunning && nextId !== null && <button onClick={retry}>{t('Retry now')}</button>}
        {nextId !== null && (
          <Action
            label={t('Skip one')}
            title={t('Drop the oldest fact, undelivered?')}
            subject={nextId}
            onSubmit={() => run(SkipDelivery, { subscriber, id: nextId }, t('It was skipped.'))}
          />
        )}
        <Action
          label={t('Drop all')}
          title={t('Drop every waiting fact, undelivered?')}
          onSubmit={() => run(ClearDeliveries, { subscriber }, t('They were dropped.'))}
        />
      </div>
    </div>
  );
}
