import { defineEvent, defineView } from '@applejack/core';
import { z } from 'zod';

/** The level of a need that is fully met. An empty one is at 0. */
export const MAX_LEVEL = 100;

/** What facts and item effects call stamina. No need in the settings can have this name. */
export const STAMINA = 'stamina';

const Change = z.object({ characterId: z.string(), need: z.string(), amount: z.number() });

/** A need's level was raised. `amount` is what it really gained. */
export const NeedRestored = defineEvent('needs.restored', Change);

/** A need's level was lowered, other than by time. `amount` is what it really lost. */
export const NeedDrained = defineEvent('needs.drained', Change);

/** The viewer's needs. Time alone sends no update: a client carries on from `atMs` by itself. */
export const LevelsView = defineView({
  name: 'needs.levels',
  description: 'Your needs at the world time atMs, and how fast each is changing',
  output: z.object({
    atMs: z.number(),
    needs: z.array(
      z.object({ need: z.string(), value: z.number(), max: z.number(), perSecond: z.number() }),
    ),
  }),
});

/** As with `needs.levels`, a client carries on from `atMs`, between 0 and `max`. */
export const StaminaView = defineView({
  name: 'needs.stamina',
  description: 'Your stamina at the world time atMs, and how fast it is changing',
  output: z.object({
    atMs: z.number(),
    value: z.number(),
    max: z.number(),
    perSecond: z.number(),
    /** While it holds you cannot run. It ends when the value is back at `recoversAt`. */
    isExhausted: z.boolean(),
    recoversAt: z.number(),
  }),
});
