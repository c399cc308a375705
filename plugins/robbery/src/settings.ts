import { defineConfig } from '@applejack/core';
import { z } from 'zod';

const Seconds = z.int().min(0).max(1_000_000);

export const RobberyConfig = defineConfig({
  name: 'robbery',
  schema: z.object({
    policeJobs: z
      .array(z.string().min(1).max(100))
      .max(100)
      .default(['officials.officer', 'officials.commander'])
      .describe('The jobs that answer a hold-up'),
    policeNeeded: z
      .int()
      .min(0)
      .max(1000)
      .default(1)
      .describe('How many of them must be on duty, and able to act'),
    shopCooldownSeconds: Seconds.default(900).describe(
      'The wait before a shop can be held up again',
    ),
    robberCooldownSeconds: Seconds.default(1200).describe(
      "The wait before any of an account's characters can rob again",
    ),
    trailSeconds: Seconds.default(45).describe(
      "How long the police's marker follows the robber afterwards",
    ),
    hotSeconds: Seconds.default(300).describe('The wait before the takings can be opened'),
    rewardPercent: z
      .number()
      .min(0)
      .max(100)
      .default(20)
      .describe('The share of recovered takings that the officer gets'),
  }),
});
