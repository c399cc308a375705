import { defineCancellableEvent, defineCommand, reference } from '@applejack/core';
import { z } from 'zod';

/** A character is about to emote. No fact follows, since emotes are not journalled. */
export const Emoting = defineCancellableEvent(
  'world.emoting',
  z.object({ characterId: z.string(), emote: z.string() }),
);

/** With no emote it ends the one under way, or else opens the list. */
export const PlayEmote = defineCommand({
  name: 'world.emote',
  description: 'Wave, sit, dance or take another pose',
  alias: 'emote',
  tolerates: ['jailed'],
  input: z.object({ emote: reference('world.emotes').max(200).optional() }),
});

/** It does as `world.emote` does. */
export const PlayEmoteShort = defineCommand({
  name: 'world.e',
  description: 'Short for /emote',
  alias: 'e',
  tolerates: PlayEmote.tolerates,
  input: PlayEmote.input,
});
