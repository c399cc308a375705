import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

export const VehiclesConfig = defineConfig({
  name: 'vehicles',
  schema: z.object({
    place: z.string().min(1).max(100).default('dealership'),
    maxPerCharacter: z.int().min(1).max(10_000).default(1000),
  }),
});

export type Settings = ConfigOf<typeof VehiclesConfig>;
