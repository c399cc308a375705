import { defineConfig } from '@applejack/core';
import { z } from 'zod';

export const CharactersConfig = defineConfig({
  name: 'characters',
  schema: z.object({
    maxPerAccount: z.int().min(1).max(100).default(5),
    linesPerMinute: z.number().positive().default(60),
    lineBurst: z.int().positive().default(10),
    maxHealth: z.int().min(1).max(1_000_000).default(100),
    respawnSeconds: z.number().min(0).max(86_400).default(30),
  }),
});
