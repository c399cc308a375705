import { defineTable, defineTimer } from '@applejack/core';
import { z } from 'zod';

/** By account id. */
export const Selections = defineTable({
  name: 'characters.selections',
  row: z.object({ id: z.string(), characterId: z.string() }),
});

/** Stored, so that presence rolls back with its transaction and a boot knows who never left. */
export const Online = defineTable({ name: 'characters.online', row: z.object({ id: z.string() }) });

/** Those in the world without a player. `untilMs` is the latest end of a stay, or null while the player may reconnect. */
export const Unattended = defineTable({
  name: 'characters.unattended',
  row: z.object({ id: z.string(), untilMs: z.number().nullable() }),
});

/** Those in the world who are idle. */
export const Idlers = defineTable({ name: 'characters.idlers', row: z.object({ id: z.string() }) });

/** By the id of an unattended character. */
export const WaitOver = defineTimer({ name: 'characters.wait-over', payload: z.string() });
