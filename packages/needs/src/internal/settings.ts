import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';
import { MAX_LEVEL, STAMINA } from '../contract.ts';

const MAX_KINDS = 32;
const Name = z.string().regex(/^[a-z][a-z0-9-]{0,49}$/, 'expected a short name such as "hunger"');
const Value = z.number().min(0).max(MAX_LEVEL);

const Kind = z.object({
  label: z.string().min(1).max(100),
  /** From full. */
  emptiesInMinutes: z.number().min(0.01).max(1_000_000),
  damagePerSecond: z.number().min(0).max(1_000_000).default(5),
  /** Falling to this level brings a warning. So does reaching 0. */
  lowAt: Value.default(20),
  startsAt: Value.default(70),
  /** Without it, whoever starved would be down again within seconds. */
  leastAfterRespawn: Value.default(25),
});

export const NeedsConfig = defineConfig({
  name: 'needs',
  schema: z.object({
    kinds: z
      .record(Name, Kind)
      .refine((kinds) => Object.keys(kinds).length <= MAX_KINDS, `expected ${MAX_KINDS} at most`)
      .refine((kinds) => !(STAMINA in kinds), 'stamina has its own section, beside kinds')
      .prefault({
        hunger: { label: 'Hunger', emptiesInMinutes: 30 },
        thirst: { label: 'Thirst', emptiesInMinutes: 20 },
      }),
    stamina: z
      .object({
        drainPerSecond: z.number().min(0).max(MAX_LEVEL).default(3.5),
        restPerSecond: z.number().positive().max(MAX_LEVEL).default(1.5),
        recoversAt: Value.default(25),
      })
      .prefault({}),
    pausedWhile: z.array(z.string().min(1)).max(100).default(['downed', 'jailed']),
  }),
});

export type Settings = ConfigOf<typeof NeedsConfig>;
