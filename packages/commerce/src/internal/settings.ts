import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

export const CommerceConfig = defineConfig({
  name: 'commerce',
  schema: z.object({ requestSeconds: z.number().min(1).default(60) }),
});

export type Settings = ConfigOf<typeof CommerceConfig>;
