import { defineCommand } from '@applejack/core';

/** The id of the item, as `content/items.yaml` has it. */
export const SCRATCH_CARD = 'richer-economy.scratch-card';

/** The alias makes it `/scratchcard` in chat, and lists it in `/help`. */
export const BuyCard = defineCommand({
  name: 'richer-economy.buy-card',
  description: 'Buy a scratch card',
  alias: 'scratchcard',
});
