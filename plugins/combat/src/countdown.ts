import { defineTimer } from '@applejack/core';
import { z } from 'zod';
import type { Deps } from './deps.ts';

/** A state that a character is in until a stored deadline. Views follow it, and it needs no clean-up. */
export interface Countdown {
  /** Starts it, or starts it again. */
  start(characterId: string, seconds: number): void;
  stop(characterId: string): void;
  isRunning(characterId: string): boolean;
  endsAtMs(characterId: string): number | undefined;
}

export function createCountdown({ clock }: Deps, name: string): Countdown {
  const timer = defineTimer({ name, payload: z.null() });
  clock.handle(timer, () => undefined);
  return {
    start(key, seconds): void {
      if (seconds > 0)
        clock.schedule(timer, { key, afterMs: Math.round(seconds * 1000), payload: null });
    },
    stop(characterId): void {
      clock.cancel(timer, characterId);
    },
    isRunning: (characterId) => clock.dueAt(timer, characterId) !== undefined,
    endsAtMs: (characterId) => clock.dueAt(timer, characterId),
  };
}
