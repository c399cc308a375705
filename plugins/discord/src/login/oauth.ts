import { Refusal } from '@applejack/core';
import { z } from 'zod';
import type { Deps } from '../deps.ts';
import type { Answer, Send } from '../http.ts';
import { Expired, Misconfigured, Unavailable } from '../messages.ts';
import type { LoginSettings } from '../settings.ts';

const MAX_AT_ONCE = 64;
const WARN_EVERY_MS = 60_000;

const Grant = z.object({ access_token: z.string().regex(/^[\x21-\x7e]{1,1000}$/) });
const Failure = z.object({ error: z.string() });
const User = z.object({ id: z.string().regex(/^\d{1,20}$/), username: z.string().max(100) });

/** Discord's side of the authorization code grant. */
export interface OAuth {
  /** Where the browser goes to give its consent. */
  authorizeUrl(state: string): string;
  /** Trades a code for its user, or throws a `Refusal`. The access token is used once and not kept. */
  userOf(code: string): Promise<z.output<typeof User>>;
}

/** Makes the OAuth client of the town's Discord application. */
export function createOAuth({ clock, log }: Deps, settings: LoginSettings, send: Send): OAuth {
  const { clientId, clientSecret, discordUrl, townUrl } = settings;
  const redirectUri = new URL('/api/plugins/discord/callback', townUrl).href;
  const client = { client_id: clientId, redirect_uri: redirectUri };
  let [running, pausedUntilMs, quietUntilMs] = [0, 0, 0];

  function refusalFor({ status, json, summary, waitMs }: Answer): Refusal {
    const error = Failure.safeParse(json).data?.error;
    if (error === 'invalid_grant') return new Refusal(Expired());
    // Discord blocks an address that keeps sending after a 429.
    if (status === 429) pausedUntilMs = clock.now() + waitMs;
    const isOurs = error !== undefined && (status === 400 || status === 401);
    if (clock.now() >= quietUntilMs) {
      quietUntilMs = clock.now() + WARN_EVERY_MS;
      const fix = ` Check clientId and clientSecret, and that ${redirectUri} is a redirect of the application.`;
      log.warn(`A Discord login failed (${summary}).${isOurs ? fix : ''}`);
    }
    return new Refusal(isOurs ? Misconfigured() : Unavailable());
  }

  async function ask<T>(
    schema: z.ZodType<T>,
    path: string,
    request: Parameters<Send>[1],
  ): Promise<T> {
    const answer = await send(new URL(`/api/v10${path}`, discordUrl), request);
    const { data } = schema.safeParse(answer.json);
    if (answer.status !== 200 || !data) throw refusalFor(answer);
    return data;
  }

  return {
    authorizeUrl(state): string {
      const query = new URLSearchParams({
        ...client,
        response_type: 'code',
        scope: 'identify',
        state,
      });
      return new URL(`/oauth2/authorize?${query.toString()}`, discordUrl).href;
    },

    async userOf(code): Promise<z.output<typeof User>> {
      if (running >= MAX_AT_ONCE || clock.now() < pausedUntilMs) throw new Refusal(Unavailable());
      running++;
      try {
        const form = {
          ...client,
          client_secret: clientSecret,
          grant_type: 'authorization_code',
          code,
        };
        const grant = await ask(Grant, '/oauth2/token', { body: new URLSearchParams(form) });
        const headers = { authorization: `Bearer ${grant.access_token}` };
        return await ask(User, '/users/@me', { headers });
      } finally {
        running--;
      }
    },
  };
}
