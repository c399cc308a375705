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
  }),
});

export type StorageSettings = ConfigOf<typeof StorageConfig>;
