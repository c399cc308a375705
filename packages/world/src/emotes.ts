import {
  defineContent,
  defineContentKind,
  defineService,
  phrase,
  type BuiltInContent,
  type EntryOf,
  type Phrase,
} from '@applejack/core';
import { Look } from '@applejack/characters/contract';
import { z } from 'zod';

/** Poses that a player can take. */
export const EmoteKind = defineContentKind({
  name: 'world.emotes',
  schema: z.object({
    name: z.string().min(1).max(64),
    pose: Look.shape.pose.unwrap(),
    seconds: z
      .number()
      .min(0.5)
      .max(3600)
      .optional()
      .describe('Without it, it lasts until the character moves'),
  }),
});

/** The definition of an emote. */
export type Emote = EntryOf<typeof EmoteKind>;

export const BUILT_IN_EMOTES: BuiltInContent = defineContent(EmoteKind, {
  wave: { name: 'Wave', pose: 'waving', seconds: 4 },
  sit: { name: 'Sit', pose: 'sitting' },
  dance: { name: 'Dance', pose: 'dancing' },
  'hands-up': { name: 'Hands up', pose: 'hands-up' },
  lie: { name: 'Lie down', pose: 'lying' },
});

export const emoteName = ({ id, name }: Emote): Phrase => phrase(`world.emotes.${id}.name`, name);

/** Who is emoting. Nothing here is stored. A step, a hit, a new condition or leaving ends an emote. */
export interface Emotes {
  of(characterId: string): Emote | undefined;
  /** Stops the character's walk. It takes effect at the commit. Throws the `Refusal` `world.unknown-emote`. */
  start(characterId: string, emote: string): void;
  stop(characterId: string): void;
}
export const Emotes = defineService<Emotes>('Emotes');
