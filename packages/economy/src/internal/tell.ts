import type { CharacterActor, Text, Tone } from '@applejack/core';
import type { Deps } from './deps.ts';

/**
 * Tells others what a player did to their money. It counts as one line of that player's speech, and
 * past the speaking rate the toast is left out.
 */
export function tell(
  { characters, notices, speakingRate }: Deps,
  actor: CharacterActor,
  toIds: readonly string[],
  textOf: (actorName: string) => Text,
  tone?: Tone,
): void {
  const characterIds = toIds.filter((id) => id !== actor.characterId);
  if (!characterIds.length || !speakingRate.take(actor)) return;
  notices.toast({ characterIds }, textOf(characters.require(actor.characterId).name), tone);
}
