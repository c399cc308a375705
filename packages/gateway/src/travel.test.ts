import { CredentialStore, Secrets, memoryCredentials } from '@applejack/accounts';
import { Client } from '@applejack/client';
import { Refusal } from '@applejack/core';
import { CoreMessages, supplyPort } from '@applejack/core/host';
import { JourneyRegister, TravelModule, memoryJourneys } from '@applejack/travel';
import { expect, test, vi } from 'vitest';
import { serveEngine } from './engine/engine.fixture.ts';
import { serve } from './gateway.fixture.ts';

function worldOptions(credentials = memoryCredentials()) {
  const journeys = memoryJourneys();
  void journeys
    .of('north')
    .announce({ title: null, address: 'http://127.0.0.1:4871/', playerCount: 0, players: [] });
  const route = { place: 'quay', world: 'north' };
  let count = 0;
  return {
    modules: [TravelModule],
    content: {
      'town.yaml': {
        'world.places': { quay: { label: 'Quay', x: 10, y: 10, width: 2, height: 2 } },
      },
    },
    settings: { travel: { routes: { ferry: route, bridge: { ...route, allowsEngines: true } } } },
    ports: [
      supplyPort(JourneyRegister, journeys.of('main')),
      supplyPort(CredentialStore, credentials),
      supplyPort(Secrets, {
        hashPassword: async (password) => password,
        verifyPassword: async (password, hash) => hash === password,
        makeToken: () => `token-${++count}`,
        hashToken: (token) => `#${token}`,
      }),
    ],
  };
}

test('a player in an engine can take only a route that allows it', async () => {
  const { admin, enter, run } = await serveEngine(worldOptions());
  const { characterId } = await enter('Ann');
  await admin.run('world.teleport', { characterId, place: 'quay' });
  expect(await run('Ann', 'travel.depart', { route: 'ferry' })).toMatchObject({
    message: expect.stringContaining('cannot follow'),
  });
  expect(await run('Ann', 'travel.depart', { route: 'bridge' })).toMatchObject({ ok: true });
});

test("a remote player is not sent to a world's loopback address", async () => {
  const { join, request } = await serve(worldOptions(), { trustedProxies: ['127.0.0.1'] });
  const { client, token } = await join('Ann');
  const remote = {
    token,
    body: '{"world":"north"}',
    headers: { 'x-forwarded-for': '203.0.113.9' },
  };
  expect(await request('POST', '/api/handovers', remote)).toMatchObject({
    code: 'travel.no-address',
  });
  expect((await client.handOver('north')).url).toBe('http://127.0.0.1:4871/');
  await expect(client.handOver('south')).rejects.toMatchObject({ code: 'travel.unknown-world' });
});

test('after news was missed, a socket whose token has ended is closed, and an outage closes none', async () => {
  const store = memoryCredentials();
  let [tell, failuresLeft] = [undefined, 0];
  const { join, url } = await serve(
    worldOptions({
      ...store,
      findToken: (hash) =>
        failuresLeft-- > 0
          ? Promise.reject(new Refusal(CoreMessages.unavailable()))
          : store.findToken(hash),
      onTokensEnded: (listener) => ((tell = listener), () => undefined),
    }),
  );
  const [ann, bo] = [await join('Ann'), await join('Bo')];
  const sockets = [await ann.connect(), await bo.connect()];
  await store.deleteToken(`#${bo.token}`);
  failuresLeft = 2;
  tell(undefined);
  await vi.waitFor(
    () => expect(sockets.map(({ status }) => status.state)).toEqual(['connected', 'closed']),
    20_000,
  );
  await expect(new Client({ url, token: bo.token }).read('accounts.me')).rejects.toMatchObject({
    code: 'gateway.unauthenticated',
  });
});
