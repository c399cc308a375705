import { ShownRoll } from '@applejack/campaigns/contract';
import { defineCommand } from '@applejack/core';
import { z } from 'zod';

/** The name to open a campaign under. */
export const DUALITY = 'duality';

/** The input of `campaigns.roll` in a campaign under this system. */
export const DualityInput = z.strictObject({
  difficulty: z.int().min(1).max(100),
  modifier: z.int().min(-100).max(100).default(0),
  edge: z.enum(['none', 'advantage', 'disadvantage']).default('none'),
  /** A reaction moves no track. */
  isReaction: z.boolean().default(false),
});
export type DualityInput = z.output<typeof DualityInput>;

/** The `outcome` of a roll. A reaction is with neither Hope nor Fear. */
export type DualityOutcome =
  'critical-success' | `${'success' | 'failure'}${'' | '-with-hope' | '-with-fear'}`;

const Id = z.string().min(1).max(100);

/** `campaigns.roll` with flat input, as chat and a panel's form send it. */
export const RollDuality = defineCommand({
  name: 'duality.roll',
  description: 'Roll the Hope and Fear dice. The game master may roll for a participant',
  alias: 'duality',
  tolerates: 'all',
  input: DualityInput.extend({
    characterId: Id.optional(),
    /** Needed only by a character who is in several sessions at once. */
    campaignId: Id.optional(),
  }),
  output: ShownRoll,
});
