import { defineCommand, defineEvent, defineView } from '@applejack/core';
import { z } from 'zod';

/** Adds one to the caller's count. */
export const Add = defineCommand({ name: 'staff.add', description: 'Add one to your count' });

/** A character's count went up. */
export const Added = defineEvent('staff.added', z.object({ characterId: z.string() }));

/** The caller's count. */
export const CountView = defineView({ name: 'staff.count', output: z.object({ count: z.int() }) });
