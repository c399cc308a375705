import { Money, defineCancellableEvent, defineCommand, defineEvent } from '@applejack/core';
import { z } from 'zod';

const About = z.object({ characterId: z.string(), target: z.string() });
const Haul = z.object({ characterId: z.string(), amount: Money });

/** The id of the item that holds the takings. Its metadata is `{ amount, opensAtMs }`. */
export const LOOT_ITEM = 'robbery.loot';

/** A character is about to hold up a shop. */
export const StartingHoldUp = defineCancellableEvent('robbery.starting', About);

/** A hold-up began. The robber is wanted, and the police have been told. */
export const HoldUpStarted = defineEvent('robbery.started', About);

/** The robber got the takings, as a bag. */
export const HoldUpSucceeded = defineEvent('robbery.succeeded', About.extend({ amount: Money }));

/** A hold-up ended with nothing. `cause` is `fled`, `disarmed`, or what interrupted its timed action. */
export const HoldUpFailed = defineEvent('robbery.failed', About.extend({ cause: z.string() }));

/** A character turned bags into cash. */
export const LootOpened = defineEvent('robbery.loot-opened', Haul);

/** The police took bags from a character. `by` got the reward. */
export const LootRecovered = defineEvent(
  'robbery.loot-recovered',
  Haul.extend({ by: z.string().nullable() }),
);

/** It needs the clerk in reach, a weapon in the hand, and enough police on duty. */
export const HoldUp = defineCommand({
  name: 'robbery.hold-up',
  description: 'Hold up a shop',
  input: z.object({ target: z.string().min(1).max(100) }),
});

/** It is refused to one who is wanted, and while every bag is still hot. */
export const OpenLoot = defineCommand({
  name: 'robbery.open-loot',
  description: 'Turn the bags of stolen cash that you carry into cash',
  output: z.object({ amount: Money }),
});
