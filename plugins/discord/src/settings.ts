import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

/** What is posted unless the town chooses: staff's actions, reports and arrests. */
export const DEFAULT_FACTS = [
  'accounts.kicked',
  'accounts.banned',
  'accounts.unbanned',
  'accounts.muted',
  'accounts.unmuted',
  'accounts.role-granted',
  'accounts.role-revoked',
  'staff.reported',
  'staff.report-handled',
  'staff.announced',
  'law.jailed',
];

/** Secrets travel to these addresses, so plain HTTP is only for the server's own machine. */
const SECURE_ORIGIN = String.raw`(https://[\w.-]+|http://(127\.0\.0\.1|localhost))(:\d{1,5})?`;
const WEBHOOK_PATH = String.raw`/api(/v\d+)?/webhooks/\d+/[\w-]+(\?thread_id=\d+)?`;

const Login = z.object({
  clientId: z
    .string("expected the application's client ID, in quotes")
    .regex(/^\d{1,20}$/, "expected the application's client ID, which is all digits"),
  clientSecret: z.string().min(1).max(200),
  townUrl: z
    .url()
    .regex(/^https?:\/\/[^/?#@]+\/?$/, 'expected an address with no path, as https://town.example')
    .describe('Where players open the town'),
  discordUrl: z
    .url()
    .regex(new RegExp(`^${SECURE_ORIGIN}/?$`), 'expected an https address with no path')
    .default('https://discord.com')
    .describe('Change it only for a proxy or a test'),
});

const Logs = z.object({
  webhook: z
    .url()
    .regex(
      new RegExp(`^${SECURE_ORIGIN}${WEBHOOK_PATH}$`),
      'expected what "Copy Webhook URL" gives: https://discord.com/api/webhooks/<id>/<token>',
    ),
  facts: z.array(z.string().min(1).max(200)).max(200).default(DEFAULT_FACTS),
  batchSeconds: z
    .number()
    .min(1)
    .max(3600)
    .default(3)
    .describe('How long lines gather before a message is sent'),
});

/** Each half runs only if its section is given. */
export const DiscordConfig = defineConfig({
  name: 'discord',
  schema: z.object({ login: Login.optional(), logs: Logs.optional() }),
});
export type LoginSettings = NonNullable<ConfigOf<typeof DiscordConfig>['login']>;
export type LogSettings = NonNullable<ConfigOf<typeof DiscordConfig>['logs']>;
