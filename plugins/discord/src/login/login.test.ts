import { createHash, randomUUID } from 'node:crypto';
import {
  Accounts,
  CredentialStore,
  Invitations,
  LoginProviders,
  Logins,
  Secrets,
  SignUpPasses,
  memoryCredentials,
} from '@applejack/accounts';
import { Registries } from '@applejack/core';
import { supplyPort } from '@applejack/core/host';
import { bootGame } from '@applejack/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CLIENT, mockDiscord } from '../discord.fixture.ts';
import Discord from '../index.ts';

const TOWN = 'https://town.example';
const HOME = { address: '203.0.113.7', isLocal: false };
const hash = (text) => createHash('sha256').update(text).digest('hex');
const secrets = {
  hashPassword: async (password) => hash(password),
  verifyPassword: async (password, hashed) => hash(password) === hashed,
  makeToken: randomUUID,
  hashToken: hash,
};

async function town({ accounts = {}, login = {} } = {}) {
  const discord = await mockDiscord({ redirectUri: `${TOWN}/api/plugins/discord/callback` });
  const settings = { ...CLIENT, townUrl: TOWN, discordUrl: discord.url, ...login };
  const game = await bootGame({
    plugins: [Discord],
    ports: [supplyPort(CredentialStore, memoryCredentials()), supplyPort(Secrets, secrets)],
    settings: { accounts, plugins: { discord: { login: settings } } },
  });
  onTestFinished(() => game.stop());
  const logins = game.service(Logins);
  const route = (method, path, { text = '{}', ...rest } = {}) =>
    game.kernel.route('discord', {
      method,
      path,
      query: {},
      headers: {},
      from: HOME,
      text,
      body: Buffer.from(text),
      ...rest,
    });

  /** Goes to Discord, and gives the request with which the browser would come back. */
  async function visit({ invitation, token, answer = 'Authorize', from = HOME } = {}) {
    const headers = { origin: TOWN, ...(token && { authorization: `Bearer ${token}` }) };
    const text = JSON.stringify({ invitation });
    const { value } = await route('POST', token ? '/link' : '/start', { headers, text });
    const consent = await fetch(`${value.json.url}&answer=${answer}`, { redirect: 'manual' });
    const query = Object.fromEntries(new URL(consent.headers.get('location')).searchParams);
    const cookie = `other=1; ${value.headers['set-cookie'].split(';')[0]}`;
    return { query, headers: { cookie }, from };
  }
  /** Gives the name of the account that it ends in, or the code of the refusal. */
  async function comeBack(request) {
    const outcome = await route('GET', '/callback', request);
    if (!outcome.ok) return outcome.code;
    const token = /^\/#token=(.+)/.exec(outcome.value.headers.location)[1];
    return game.service(Accounts).get((await logins.authenticate(token)).accountId).name;
  }
  async function logIn(id, username, options) {
    discord.user = { id: String(id), username };
    return comeBack(await visit(options));
  }
  const invite = async () =>
    (await game.service(Invitations).issue({ kind: 'admin-token', id: 'admin' })).code;
  const signUp = (name) => logins.signUp({ name, password: 'long enough' });
  return { discord, game, logins, route, visit, comeBack, logIn, invite, signUp };
}

describe('logging in', () => {
  it('makes one account for a Discord user, and finds it after they rename themself', async () => {
    const { logIn } = await town();
    expect([await logIn(1, 'nelly'), await logIn(1, 'renamed')]).toEqual(['nelly', 'nelly']);
  });

  it('asks only to identify, and sets a cookie that scripts and other sites cannot use', async () => {
    const { route } = await town();
    const { value } = await route('POST', '/start');
    expect(new URL(value.json.url).searchParams.get('scope')).toBe('identify');
    expect(value.headers['set-cookie']).toMatch(
      /^__Host-.*; Path=\/; Secure; HttpOnly; SameSite=Lax$/,
    );
  });

  it('never joins an account by its name, and mends a name that the town would refuse', async () => {
    const { logIn, signUp } = await town();
    await signUp('Paul');
    expect(await logIn(1, 'paul')).toMatch(/^paul \d+$/);
    expect(await logIn(2, 'P\u0430ul')).toMatch(/^P\u0430ul \d+$/);
    expect(await logIn(3, '__')).toBe('Player');
    expect(await logIn(4, '<b>ann\u202e🎉')).toBe('b ann');
  });

  it('takes an invitation once, and a pass such as the owner link', async () => {
    const { game, invite, logIn } = await town({ accounts: { signUp: 'invitation' } });
    const invitation = await invite();
    expect(await logIn(1, 'ann')).toBe('accounts.needs-invitation');
    expect(await logIn(1, 'ann', { invitation, answer: 'Cancel' })).toBe('discord.denied');
    expect(await logIn(1, 'ann', { invitation })).toBe('ann');
    expect(await logIn(2, 'bo', { invitation })).toBe('accounts.wrong-invitation');
    expect(await logIn(1, 'ann')).toBe('ann');
    game
      .service(Registries)
      .open(SignUpPasses)
      .add((code) => code === 'pass');
    expect(await logIn(2, 'bo', { invitation: 'pass' })).toBe('bo');
  });

  it('applies bans and the limit on sign-ups by address', async () => {
    const { game, logIn } = await town({ accounts: { attempts: { signUpsPerAddress: 1 } } });
    const from = { address: '198.51.100.1', isLocal: false };
    expect([await logIn(1, 'ann'), await logIn(2, 'bo')]).toEqual([
      'ann',
      'accounts.too-many-attempts',
    ]);
    await game.admin.run('accounts.ban', { account: 'ann' });
    expect(await logIn(1, 'ann', { from })).toBe('accounts.banned');
    expect(await logIn(2, 'bo')).toBe('accounts.address-banned');
    expect(await logIn(2, 'bo', { from })).toBe('bo');
  });

  it("refuses an answer that is not this browser's, without asking Discord", async () => {
    const { comeBack, discord, game, visit } = await town();
    const [mine, theirs] = [await visit(), await visit()];
    const wrong = [
      { ...mine, query: theirs.query },
      { ...mine, query: { code: mine.query.code } },
      { ...mine, headers: {} },
      { ...mine, headers: { cookie: mine.headers.cookie.slice(0, -4) } },
    ];
    for (const request of wrong) expect(await comeBack(request)).toBe('discord.expired');
    expect(discord.requests).toEqual([]);
    expect([await comeBack(mine), await comeBack(mine)]).toEqual(['nelly', 'discord.expired']);
    await game.advance(600_000);
    expect(await comeBack(theirs)).toBe('discord.expired');
  });

  it('refuses a start that is malformed, or from an address that Discord will not return to', async () => {
    const { route } = await town();
    for (const text of ['{', JSON.stringify({ invitation: 'x'.repeat(5000) })])
      expect(await route('POST', '/start', { text })).toMatchObject({ code: 'discord.bad-start' });
    expect(
      await route('POST', '/start', { headers: { origin: 'http://localhost:3000' } }),
    ).toMatchObject({
      message: `To use Discord, open the town at ${TOWN}`,
    });
  });

  it('passes on only so many codes a minute from one address', async () => {
    const { comeBack, discord, game, logIn, visit } = await town();
    const request = await visit();
    request.query.code = 'mistyped';
    for (let count = 0; count < 20; count++)
      expect(await comeBack(request)).toBe('discord.expired');
    expect(await comeBack(request)).toBe('discord.too-many-tries');
    expect(discord.requests).toHaveLength(20);
    await game.advance(60_000);
    expect(await logIn(1, 'ann')).toBe('ann');
  });
});

describe('trouble at Discord', () => {
  it.each([
    ['an error page', [{ status: 502, html: '<h1>Bad gateway</h1>' }]],
    ['a dropped connection', ['drop']],
    ['a redirect', [{ status: 307, headers: { location: '/api/v10/oauth2/token' } }]],
    ['a user with no id', [undefined, { json: { username: 'ann' } }]],
    [
      'a huge answer',
      [undefined, { json: { id: '1', username: 'ann', bio: 'x'.repeat(300_000) } }],
    ],
  ])('tells the player of %s, and keeps their invitation', async (_, mishaps) => {
    const { discord, invite, logIn } = await town({ accounts: { signUp: 'invitation' } });
    const invitation = await invite();
    discord.mishaps.push(...mishaps);
    expect(await logIn(1, 'ann', { invitation })).toBe('discord.unavailable');
    expect(await logIn(1, 'ann', { invitation })).toBe('ann');
  });

  it('gives up on a request after ten seconds', async () => {
    const { discord, game, logIn } = await town();
    discord.mishaps.push('hang');
    const result = logIn(1, 'ann');
    await vi.waitUntil(() => discord.requests.length, 20_000);
    await game.advance(10_000);
    expect(await result).toBe('discord.unavailable');
  });

  it('sends nothing for as long as a 429 asks', async () => {
    const { discord, game, logIn } = await town();
    discord.mishaps.push({ status: 429, json: { retry_after: 30.5, global: true } });
    expect(await logIn(1, 'ann')).toBe('discord.unavailable');
    await game.advance(30_000);
    expect(await logIn(1, 'ann')).toBe('discord.unavailable');
    expect(discord.requests).toHaveLength(1);
    await game.advance(500);
    expect(await logIn(1, 'ann')).toBe('ann');
  });

  it('tells the owner once of a wrong secret', async () => {
    const { game, logIn } = await town({ login: { clientSecret: 'outdated' } });
    for (const id of [1, 2]) expect(await logIn(id, 'ann')).toBe('discord.misconfigured');
    expect(game.logs.filter(({ message }) => message.includes('Check clientId'))).toHaveLength(1);
  });
});

describe('linking', () => {
  it('lets Discord log in to an account, but takes it from no other', async () => {
    const { logIn, signUp } = await town();
    const [ann, bo] = [await signUp('Ann'), await signUp('Bo')];
    expect([await logIn(1, 'nelly', ann), await logIn(1, 'nelly')]).toEqual(['Ann', 'Ann']);
    expect(await logIn(1, 'nelly', bo)).toBe('accounts.identity-taken');
  });

  it('needs a login that lasts until the end', async () => {
    const { comeBack, logIn, logins, route, signUp, visit } = await town();
    expect(await route('POST', '/link')).toMatchObject({ code: 'discord.log-in-first' });
    const { token } = await signUp('Ann');
    const request = await visit({ token });
    await logins.logOut(token);
    expect(await comeBack(request)).toBe('discord.log-in-first');
    expect(await logIn('80351110000000001', 'nelly')).toBe('nelly');
  });
});

it('keeps secrets out of the log, the journal, addresses and the cookie', async () => {
  const { discord, game, invite, logIn, route, signUp } = await town();
  const [invitation, { token }] = [await invite(), await signUp('Bo')];
  const start = await route('POST', '/start', { text: JSON.stringify({ invitation }) });
  const cookie = Buffer.from(/=([^;]+)/.exec(start.value.headers['set-cookie'])[1], 'base64url');
  discord.mishaps.push(undefined, 'drop');
  const results = [
    await logIn(1, 'ann'),
    await logIn(1, 'ann', { invitation }),
    await logIn(2, 'bo', { token }),
  ];
  expect(results).toEqual(['discord.unavailable', 'ann', 'Bo']);
  const written = JSON.stringify([
    game.logs,
    game.journal,
    discord.requests,
    start,
    String(cookie),
  ]);
  for (const secret of [CLIENT.clientSecret, invitation, token, ...discord.secrets])
    expect(written).not.toContain(secret);
});

it('offers no login without its settings', async () => {
  const game = await bootGame({ plugins: [Discord] });
  onTestFinished(() => game.stop());
  expect(game.service(Registries).open(LoginProviders).all()).toEqual([]);
});
