import { Refusal, type CharacterActor, type Phrase } from '@applejack/core';
import type { Deps } from './deps.ts';

/** Why no words of this player's may reach others. */
export function whyNotSpeak(
  { moderation }: Deps,
  { accountId }: CharacterActor,
): Phrase | undefined {
  try {
    if (accountId !== undefined) moderation.requireNotMuted(accountId);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.phrase;
    throw error;
  }
}
