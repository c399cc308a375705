import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { Presence } from '@applejack/characters';
import { Client } from '@applejack/client';
import { expect, test } from 'vitest';
import { ADMIN_TOKEN, Board, Pin, serve } from '../gateway.fixture.ts';

test('a command takes its body as JSON whatever it is labelled, and may have none', async () => {
  const town = await serve();
  const { token } = await town.join('Ada');
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  const body = '\uFEFF{"text":"Grüße"}';
  expect(await town.request('POST', '/api/commands/board.pin', { token, body, headers })).toEqual({
    status: 200,
    ok: true,
    value: { count: 1 },
  });
  const bare = { token, body: new TextEncoder().encode('{"text":"no label"}') };
  expect(await town.request('POST', '/api/commands/board.pin', bare)).toMatchObject({
    status: 200,
  });
  expect(await town.request('POST', '/api/commands/characters.leave', { token })).toEqual({
    status: 200,
    ok: true,
    value: null,
  });
});

test.each([
  ['POST', '/api/commands/board.pin', '{"text":', 400, 'gateway.malformed', /not JSON/],
  [
    'POST',
    '/api/commands/board.pin',
    Uint8Array.of(0x22, 0xfc, 0x22),
    400,
    'gateway.malformed',
    /UTF-8/,
  ],
  [
    'POST',
    '/api/commands/board.pin',
    '{"text":5}',
    400,
    'core.invalid-input',
    /text: It must be text/,
  ],
  [
    'POST',
    '/api/commands/board.pin',
    '['.repeat(9000) + ']'.repeat(9000),
    400,
    'core.invalid-input',
    /nested/,
  ],
  [
    'POST',
    '/api/commands/board.pin',
    '{"__proto__":{"text":"x"}}',
    400,
    'core.invalid-input',
    /reserved/,
  ],
  ['POST', '/api/commands/board.pin', ' '.repeat(70_000), 413, 'gateway.too-large', /65,536/],
  ['POST', '/api/commands/board.pin', '{"text":"rude"}', 409, 'board.rude', /Be kind/],
  ['POST', '/api/commands/board.nope', '{}', 404, 'core.unknown-command', /board.nope/],
  [
    'POST',
    '/api/commands/accounts.admit',
    '{"accountId":"x","name":"Xan"}',
    403,
    'core.forbidden',
    /permission/,
  ],
  ['POST', '/api/accounts', '{"name":"Bo"}', 400, 'core.invalid-input', /password/],
  [
    'POST',
    '/api/sessions',
    '{"name":"Ada","password":"no"}',
    401,
    'accounts.wrong-credentials',
    /./,
  ],
  ['GET', '/api/views/%E0%A4%A', undefined, 400, 'gateway.malformed', /url/],
  ['GET', '/api/views/board.notes?limit=many', undefined, 400, 'core.invalid-input', /limit/],
  ['GET', '/api/commands/board.pin', undefined, 404, 'gateway.no-route', /GET/],
  ['GET', '/api/socket', undefined, 400, 'gateway.malformed', /WebSocket/],
])(
  '%s %s, case %#, is refused with its cause and changes nothing',
  async (method, path, body, status, code, message) => {
    const town = await serve();
    const { token } = await town.join('Ada');
    const before = town.game.kernel.snapshot();
    expect(await town.request(method, path, { token, body })).toEqual({
      status,
      ok: false,
      code,
      message: expect.stringMatching(message),
    });
    expect(town.game.kernel.snapshot()).toEqual(before);
  },
);

test('a bug is answered with an incident id, and its detail goes only to the log', async () => {
  const town = await serve();
  const { token } = await town.join('Ada');
  const answer = await town.request('POST', '/api/commands/board.pin', {
    token,
    body: '{"text":"bug"}',
  });
  const [logged] = town.game.takeErrors();
  expect(answer).toMatchObject({
    status: 500,
    message: expect.stringContaining(logged.fields.incident),
  });
  expect(answer.message).not.toContain('secret');
  expect(logged.message).toContain('a secret detail');
});

test('a token works until it logs out, and the admin token has no character', async () => {
  const town = await serve();
  const { client, token } = await town.join('Ada');
  expect(await town.request('GET', '/api/views/board.notes')).toMatchObject({
    code: 'core.no-character',
  });
  await client.logOut();
  for (const wrong of [token, 'guess', '']) {
    expect(await town.request('GET', '/api/views/accounts.me', { token: wrong })).toMatchObject({
      status: 401,
    });
  }
});

test('a view takes its input from the query, where text stays text', async () => {
  const town = await serve();
  const { client, token } = await town.join('Ada');
  for (const text of ['7 up', 'room 7', 'other']) await client.run(Pin, { text });
  expect(
    (await town.request('GET', '/api/views/board.notes?limit=1&containing=7', { token })).value,
  ).toEqual({ notes: ['7 up'] });
  expect(await client.read(Board, { containing: 'o' })).toEqual({ notes: ['room 7', 'other'] });
});

test('an idempotency key gives the first answer again, and refuses other input', async () => {
  const town = await serve();
  const { client } = await town.join('Ada');
  const pin = (text: string) => client.run(Pin, { text }, { idempotencyKey: 'k' });
  expect([await pin('a'), await pin('a')]).toEqual([{ count: 1 }, { count: 1 }]);
  await expect(pin('b')).rejects.toMatchObject({ code: 'core.key-reused' });
});

test('with no socket, a character leaves when idle and returns with the next request', async () => {
  const town = await serve();
  const { client, characterId } = await town.join('Ada');
  const isOnline = () => town.game.service(Presence).isOnline(characterId);
  await town.game.advance(240_000);
  await client.read(Board);
  await town.game.advance(240_000);
  expect(isOnline()).toBe(true);
  await town.game.advance(70_000);
  expect(isOnline()).toBe(false);
  await client.read(Board);
  expect(isOnline()).toBe(true);
});

test('the owner link works once, and is not printed again', async () => {
  const town = await serve();
  const code = new URL(town.ownerLink()).hash.replace('#owner=', '');
  const [ada, bo] = [await town.join('Ada'), await town.join('Bo')];
  await expect(bo.client.claimOwnership('guess')).rejects.toMatchObject({
    code: 'gateway.wrong-owner-code',
  });
  await ada.client.claimOwnership(code);
  await expect(bo.client.claimOwnership(code)).rejects.toMatchObject({
    code: 'gateway.wrong-owner-code',
  });
  await town.restart();
  expect(town.ownerLink()).toBeUndefined();
  expect((await ada.client.read('accounts.me')).roles).toContain('owner');
});

test.each(['invitation', 'closed'])(
  'the owner link lets its holder sign up while sign-up is %s, until there is an owner',
  async (signUp) => {
    const town = await serve({ settings: { accounts: { signUp } } });
    const code = new URL(town.ownerLink()).hash.replace('#owner=', '');
    const client = new Client({ url: town.url });
    const signUpAs = (name, invitation) =>
      client.signUp({ name, password: 'long enough', invitation });
    const refusal = { code: expect.stringMatching(/invitation|closed/) };
    await expect(signUpAs('Eve', 'guess')).rejects.toMatchObject(refusal);
    await signUpAs('Ada', code);
    await client.claimOwnership(code);
    await expect(signUpAs('Bo', code)).rejects.toMatchObject(refusal);
  },
);

test('a route that is retried with its key answers as before, and only to that caller', async () => {
  const { url, join } = await serve();
  const admin = new Client({ url, token: ADMIN_TOKEN });
  const once = { idempotencyKey: 'once' };
  const make = (client, name = 'Bot') => client.createApiKey({ name }, once);
  const [first, second] = await Promise.all([make(admin), make(admin)]);
  expect([second, await make(admin)]).toEqual([first, first]);
  expect((await admin.read('accounts.keys')).keys).toHaveLength(1);
  await expect(make(admin, 'Other')).rejects.toMatchObject({ code: 'core.key-reused' });
  await expect(make((await join('Bo')).client)).rejects.toMatchObject({ code: 'core.forbidden' });
});

test('a refusal comes in the language that the caller asks for', async () => {
  const town = await serve({ locales: { de: { 'board.rude': 'Sei nett.' } } });
  const { token } = await town.join('Ada');
  const german = new Client({ url: town.url, token, locale: 'de-AT' });
  await expect(german.run(Pin, { text: 'rude' })).rejects.toThrow('Sei nett.');
});

test('the OpenAPI document lists commands and views, and its references resolve', async () => {
  const town = await serve();
  const document = await town.request('GET', '/api/openapi.json');
  expect(document.components.schemas['command.board.pin.input'].required).toEqual(['text']);
  expect(document.paths['/api/views/board.notes'].get.parameters.map(({ name }) => name)).toEqual([
    'limit',
    'containing',
  ]);
  const references = [...JSON.stringify(document).matchAll(/"\$ref":"#\/(.*?)"/g)].map(
    ([, path]) => path,
  );
  expect(references.some((path) => path.includes('$defs'))).toBe(true);
  for (const path of references)
    expect(
      path.split('/').reduce((part, key) => part?.[key], document),
      path,
    ).toBeDefined();
});

test('the OpenAPI document requires a body that has required fields, and lets answers grow', async () => {
  const town = await serve();
  const { paths, components } = await town.request('GET', '/api/openapi.json');
  expect(paths['/api/commands/board.pin'].post.requestBody.required).toBe(true);
  expect(paths['/api/invitations'].post.requestBody.required).toBe(false);
  const answers = Object.entries(components.schemas).filter(([name]) => !name.endsWith('.input'));
  expect(JSON.stringify(answers)).toContain('"properties"');
  expect(JSON.stringify(answers)).not.toContain('"additionalProperties":false');
});

test('health and metrics need no token', async () => {
  const town = await serve();
  await town.join('Ada');
  expect((await fetch(`${town.url}/healthz`)).status).toBe(200);
  const metrics = await (await fetch(`${town.url}/metrics`)).text();
  expect(metrics).toContain('applejack_characters_online 1');
  expect(metrics).toContain('applejack_command_duration_seconds_count{outcome="ok"} 2');
});

test("a request that offers HTTP/2, as Java's client does, is served over HTTP/1.1", async () => {
  const town = await serve();
  const { token } = await town.join('Ada');
  const headers = {
    authorization: `Bearer ${token}`,
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': '',
    expect: '100-continue',
  };
  const pin = request(`${town.url}/api/commands/board.pin`, { method: 'POST', headers });
  pin.on('continue', () => pin.end('{"text":"hello"}'));
  const [response] = await once(pin, 'response');
  expect(await json(response)).toEqual({ ok: true, value: { count: 1 } });
});
