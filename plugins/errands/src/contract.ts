import { Money, defineCommand, defineEvent } from '@applejack/core';
import { DRIVING } from '@applejack/vehicles/contract';
import { z } from 'zod';

const Errand = z.object({
  characterId: z.string(),
  kind: z.enum(['delivery', 'fare']),
  route: z.string(),
});

/** A character took an errand. */
export const ErrandStarted = defineEvent('errands.started', Errand);

/** A character reached a stop. `pay` includes `tip`, and is 0 at a pick-up. */
export const StopReached = defineEvent(
  'errands.stop-reached',
  Errand.extend({ place: z.string(), pay: Money, tip: Money }),
);

/** A character reached the last stop. `earned` is for the whole errand. */
export const ErrandCompleted = defineEvent('errands.completed', Errand.extend({ earned: Money }));

/** An errand ended before its last stop. */
export const ErrandAbandoned = defineEvent(
  'errands.abandoned',
  Errand.extend({ cause: z.enum(['gave-up', 'teleported', 'downed', 'left']) }),
);

/** A delivery is taken at its dispatcher's place, and a fare anywhere, at the wheel. */
export const TakeErrand = defineCommand({
  name: 'errands.take',
  description: 'Take a delivery or a taxi fare',
  tolerates: [DRIVING],
  input: z.object({ route: z.string().min(1).max(100) }),
});

/** The one who waits at the stop must be in reach. */
export const FinishStop = defineCommand({
  name: 'errands.finish-stop',
  description: 'Hand over the parcel, or pick up or drop off the passenger',
  tolerates: [DRIVING],
  output: z.object({ pay: Money, isDone: z.boolean() }),
});

/** What was paid at earlier stops is kept. */
export const GiveUp = defineCommand({
  name: 'errands.give-up',
  description: 'Give up your errand',
  tolerates: 'all',
});
