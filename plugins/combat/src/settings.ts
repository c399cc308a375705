import { Money, defineConfig } from '@applejack/core';
import { z } from 'zod';

const Seconds = z.number().min(0).max(86_400);
const Names = z.array(z.string().min(1).max(100)).max(100);

export const CombatConfig = defineConfig({
  name: 'combat',
  schema: z.object({
    hostileSeconds: Seconds.default(60).describe('How long no safe zone protects an attacker'),
    protectionSeconds: Seconds.default(20).describe(
      'How long nobody can attack one who has respawned',
    ),
    protectedWhile: Names.default(['restrained', 'jailed']).describe(
      'The conditions in which nobody can be attacked or robbed',
    ),
    medicJobs: Names.default(['combat.medic']),
    medicWaitSeconds: Seconds.default(90).describe(
      'The least that the downed wait while a medic is on duty',
    ),
    reviveSeconds: Seconds.default(6),
    reviveHealth: z.number().positive().default(40),
    reviveFee: Money.min(0).default(60).describe('What the patient pays the medic'),
    robSeconds: Seconds.default(8),
    robShare: z
      .number()
      .min(0)
      .max(1)
      .default(0.25)
      .describe("The share of the victim's cash that is taken"),
    robMaxCash: Money.min(0).default(300),
    robStacks: z.int().min(0).max(100).default(2),
    robSpares: Names.default(['key']).describe(
      'The items, and categories of items, that are never taken',
    ),
    robCooldownSeconds: Seconds.default(900).describe(
      'How long before the same victim can be robbed again',
    ),
  }),
});
