import { Refusal, defineTimer, type Clock } from '@applejack/core';
import { z } from 'zod';
import { TooSoon } from './messages.ts';

/** Its deadline is all there is to it. It is an account's, so another character has to wait too. */
export const Cooldown = defineTimer({ name: 'chat.cooldown', payload: z.null() });

const keyOf = (accountId: string, channel: string): string => `${channel}:${accountId}`;

export function readyAtMs(clock: Clock, accountId: string, channel: string): number | undefined {
  return clock.dueAt(Cooldown, keyOf(accountId, channel));
}

/** Refuses while the last one runs. */
export function startCooldown(
  clock: Clock,
  accountId: string,
  channel: string,
  seconds: number,
): void {
  const leftMs = (readyAtMs(clock, accountId, channel) ?? 0) - clock.now();
  if (leftMs > 0) throw new Refusal(TooSoon({ seconds: Math.ceil(leftMs / 1000) }));
  if (seconds)
    clock.schedule(Cooldown, {
      key: keyOf(accountId, channel),
      afterMs: seconds * 1000,
      payload: null,
    });
}
