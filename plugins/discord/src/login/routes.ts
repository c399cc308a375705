import { LoginProviders } from '@applejack/accounts';
import { Refusal, type RouteRequest, type RouteResponse } from '@applejack/core';
import { z } from 'zod';
import type { Deps } from '../deps.ts';
import { parseJson, type Send } from '../http.ts';
import * as Say from '../messages.ts';
import type { LoginSettings } from '../settings.ts';
import { createOAuth } from './oauth.ts';
import { StateCookie, type Pending } from './state-cookie.ts';

const PROVIDER = 'discord';
const MAX_TRIES_A_MINUTE = 20;
const MAX_ADDRESSES = 10_000;

const Start = z.object({ invitation: z.string().max(256).optional() });

/** Puts Discord on the login page, and serves the start and the end of its login. */
export function serveLogin(deps: Deps, settings: LoginSettings, send: Send): void {
  const { clock, logins, registries, routes } = deps;
  const town = new URL(settings.townUrl);
  const cookies = new StateCookie(clock, town.protocol === 'https:');
  const oauth = createOAuth(deps, settings, send);
  const tries = new Map<string, number>();
  clock.every(60_000, () => tries.clear());

  /** Made-up codes from one address must not use up the town's allowance at Discord. */
  function countTry({ from }: RouteRequest): void {
    if (!from || from.isLocal) return;
    const count = tries.get(from.address) ?? 0;
    if (count >= MAX_TRIES_A_MINUTE) throw new Refusal(Say.TooManyTries());
    if (!count && tries.size >= MAX_ADDRESSES) throw new Refusal(Say.Unavailable());
    tries.set(from.address, count + 1);
  }

  function begin({ headers: { origin } }: RouteRequest, pending: Pending): RouteResponse {
    // Discord sends the browser back to `townUrl`, where a cookie from another address is not seen.
    if (origin !== undefined && origin !== town.origin)
      throw new Refusal(Say.WrongAddress({ url: town.origin }));
    const { state, cookie } = cookies.issue(pending);
    return { headers: { 'set-cookie': cookie }, json: { url: oauth.authorizeUrl(state) } };
  }

  async function accountOf(token: string): Promise<string> {
    const login = await logins.authenticate(token);
    if (!login) throw new Refusal(Say.LogInFirst());
    return login.accountId;
  }

  /** Gives the token with which the browser enters the town. */
  async function finish(request: RouteRequest): Promise<string> {
    const { code, error, state = '' } = request.query;
    const pending = cookies.read(request.headers.cookie ?? '', state);
    if (!pending) throw new Refusal(Say.Expired());
    if (error === 'access_denied') throw new Refusal(Say.Denied());
    if (!code) throw new Refusal(Say.Unavailable());
    countTry(request);

    const user = await oauth.userOf(code);
    const identity = { provider: PROVIDER, subject: user.id };
    const { invitation, token } = pending;
    if (token === undefined) {
      const arrival = { ...identity, name: user.username, mayRename: true, invitation };
      return (await logins.logInWith(arrival, request.from)).token;
    }
    // A token that has ended since the start, as by a change of password, links nothing.
    await logins.link(await accountOf(token), identity);
    return token;
  }

  registries.open(LoginProviders).add({
    name: PROVIDER,
    label: Say.LogInLabel(),
    url: '/api/plugins/discord/start',
    method: 'POST',
    link: { label: Say.LinkLabel(), url: '/api/plugins/discord/link' },
  });

  routes.handle('POST', '/start', (request) => {
    const { data } = Start.safeParse(parseJson(request.text));
    if (!data) throw new Refusal(Say.BadStart());
    return begin(request, data);
  });

  routes.handle('POST', '/link', async (request) => {
    const token = /^Bearer (\S{1,256})$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    await accountOf(token);
    return begin(request, { token });
  });

  routes.handle('GET', '/callback', async (request) => {
    const location = `/#token=${encodeURIComponent(await finish(request))}`;
    return { status: 303, headers: { location, 'set-cookie': cookies.clear() } };
  });
}
