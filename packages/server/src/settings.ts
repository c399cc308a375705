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
      .default(['127.0.0.1', '::1']),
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
