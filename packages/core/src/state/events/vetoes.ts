import type { Refusal } from '../../values/refusal.ts';

/** The refusals that atomic subscribers have thrown. They are no decision of the publisher's. */
export const vetoes = new WeakSet<Refusal>();
