import { z } from 'zod';
import { Json, JsonObject } from '../values/json.ts';
import { defineCommand } from './commands.ts';
import { definePermission } from './permissions.ts';

/** It gives no right to the commands themselves. */
export const RunTogether = definePermission({
  name: 'core.together',
  description: 'Run several commands in one commit',
  roles: [],
});

/** Each is checked as if it came alone, and sees what those before it did. If one is refused, none happens. */
export const Together = defineCommand({
  name: 'core.together',
  description: 'Run several commands in one commit',
  actor: 'any',
  tolerates: 'all',
  permission: RunTogether,
  input: z.object({
    commands: z
      .array(z.object({ name: z.string().max(200), input: JsonObject.default({}) }))
      .min(1)
      .max(100),
  }),
  output: z.object({ values: z.array(Json) }),
});
