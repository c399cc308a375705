import { defineConfig, reference, type ConfigOf } from '@applejack/core';
import { ItemKind } from '@applejack/items';
import { z } from 'zod';
import { MAX_SLOTS } from './bounds.ts';

export const InventoryConfig = defineConfig({
  name: 'inventory',
  schema: z.object({
    slots: z.int().min(1).max(MAX_SLOTS).default(40),
    maxWeight: z.number().min(0).max(1_000_000).default(30),
    maxPilesPerAccount: z.int().min(1).max(100_000).default(50),
    litterMinutes: z.int().min(1).max(1_000_000).nullable().default(15),
    startingItems: z.record(reference(ItemKind), z.int().min(1).max(MAX_SLOTS)).default({}),
  }),
});

export type Settings = ConfigOf<typeof InventoryConfig>;
