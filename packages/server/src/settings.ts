import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

const Origin = z
  .url({ protocol: /^https?$/, error: 'expected an origin, such as "https://play.example.com"' })
  .transform((url) => new URL(url).origin);

export const ServerConfig = defineConfig({
  name: 'server',
  schema: z.object({
    host: z.string().min(1).default('127.0.0.1'),
    port: z.int().min(0).max(65_535).default(4870),
    allowedOrigins: z.array(Origin).default([]),
    trustedProxies: z
      .array(
        z
          .union(
            [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
            'expected an IP address, or a range such as "10.0.0.0/8"',
          )
          .refine((range) => !range.endsWith('/0'), 'must not trust everyone'),
      )
      .default([]),
    maxConnections: z.int().positive().default(10_000),
    maxConnectionsPerAddress: z.int().positive().default(256),
    idleMinutes: z.number().min(0.01).max(1440).default(5),
    requiredPlugins: z.array(z.string().min(1)).default([]),
    pluginDeadlineSeconds: z.number().min(0.01).max(600).default(5),
    logLevel: z.enum(['debug', 'info', 'warn', 'error']).default('info'),
    logFormat: z.enum(['text', 'json']).default('text'),
  }),
});

export type ServerSettings = ConfigOf<typeof ServerConfig>;

export const StorageConfig = defineConfig({
  name: 'storage',
  schema: z.object({
    /** Relative to the town's folder. */
    file: z.string().min(1).default('data/world.sqlite'),
    url: z
      .url({
        protocol: /^postgres(ql)?$/,
        error: 'expected a URL such as "postgres://user:password@host/database"',
      })
      .optional(),
    world: z
      .string()
      .regex(/^[a-z][a-z\d_-]{0,31}$/, 'expected up to 32 lowercase letters, digits and hyphens')
      .default('main'),
    journalDays: z
      .union(
        [z.number().positive(), z.literal('forever')],
        'expected a number of days, or "forever"',
      )
      .default(30),
    checkpointEntries: z.int().positive().max(1_000_000).default(20_000),
    outageMinutes: z.number().min(0).max(10_080).default(10),
  }),
});

export type StorageSettings = ConfigOf<typeof StorageConfig>;
