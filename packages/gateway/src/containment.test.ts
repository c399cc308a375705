import { LoggingIn, SigningUp } from '@applejack/accounts';
import { CharacterEntered, CharacterLeft, Presence } from '@applejack/characters';
import { Client } from '@applejack/client';
import { EventBus, Plugin, Refusal } from '@applejack/core';
import { expect, test, vi } from 'vitest';
import { serve } from './gateway.fixture.ts';

function pluginOf(id, initialize, configure = () => undefined) {
  return class extends Plugin {
    manifest = {
      id,
      displayName: id,
      version: '1.0.0',
      author: 'Test',
      requiresFrameworkVersion: '*',
    };
    configure = configure;
    initialize = (services) => void initialize(services.getRequiredService(EventBus));
  };
}
const boom = () => {
  throw new Error('boom');
};
const whitelist = (events) => events.subscribe(SigningUp, ({ cancel }) => cancel('Members only.'));
const credentials = (name) => ({ name, password: 'long enough' });
const codeOf = (call) =>
  call.then(
    () => 'ok',
    ({ code }) => code,
  );

test.each([
  ['reloads', 500, [pluginOf('whitelist', whitelist)], []],
  ['reloads', 3000, [pluginOf('whitelist', whitelist)], []],
  ['first starts', 500, [], []],
  ['is required, and first starts', 3000, [], ['whitelist']],
])(
  'a sign-up waits for a whitelist that %s in %i ms',
  async (_, startMs, plugins, requiredPlugins) => {
    const { game, url } = await serve({ plugins, requiredPlugins });
    let start;
    const loading = game.loadPlugin(
      pluginOf('whitelist', whitelist, () => new Promise((resolve) => (start = resolve))),
    );
    await game.advance(startMs);
    const arrived = vi.spyOn(game.kernel, 'outsideReload');
    const signingUp = codeOf(new Client({ url }).signUp(credentials('Eve')));
    await vi.waitFor(() => expect(arrived).toHaveBeenCalled(), 10_000);
    await game.advance(0);
    start();
    await loading;
    expect(await signingUp).toBe('core.cancelled');
  },
);

test('while a guard of logins is down, only staff log in, and they can switch it off', async () => {
  const guard = pluginOf('guard', (events) =>
    events.subscribe(LoggingIn, () => undefined, { onError: 'cancel' }),
  );
  const { game, join, restart, url } = await serve({ plugins: [guard] });
  const [boss] = [await join('Boss'), await join('Ann')];
  const { accountId } = await boss.client.read('accounts.me');
  await game.admin.run('accounts.grant-role', { accountId, role: 'admin' });
  await restart(() => game.loadPlugin(pluginOf('guard', boom)));
  game.takeErrors();

  const logIn = (name, client = new Client({ url })) => codeOf(client.logIn(credentials(name)));
  const staff = new Client({ url });
  expect([await logIn('Ann'), await logIn('Boss', staff)]).toEqual(['core.guard-down', 'ok']);
  await staff.run('core.disable-plugin', { id: 'guard' });
  expect(await logIn('Ann')).toBe('ok');
});

test('a character that a plugin keeps out of the world fails only what needs it', async () => {
  const { game, join, restart } = await serve();
  const { client } = await join('Ann');
  const shut = () => {
    throw new Refusal('wall.shut', 'Shut.');
  };
  await restart(() =>
    game.loadPlugin(
      pluginOf('wall', (events) =>
        events.subscribe(CharacterEntered, shut, { delivery: 'atomic' }),
      ),
    ),
  );
  expect(await codeOf(client.read('characters.list'))).toBe('ok');
  expect(await codeOf(client.read('characters.current'))).toBe('wall.shut');
});

test.each(['banned', 'disconnected', 'idle'])(
  'a %s character leaves, though a plugin fails its first tries',
  async (how) => {
    let failures = 3;
    const flaky = pluginOf('flaky', (events) =>
      events.subscribe(CharacterLeft, () => failures-- > 0 && boom(), { delivery: 'atomic' }),
    );
    const settings = { characters: { reconnectSeconds: 0 } };
    const { game, join } = await serve({ plugins: [flaky], settings }, { idleTimeoutMs: 1000 });
    const { characterId, client, connect } = await join('Ann');
    const { accountId } = await client.read('accounts.me');
    const connection = how === 'idle' ? undefined : await connect();
    if (how === 'banned')
      await game.admin.run('accounts.ban', { account: accountId, reason: 'Test' });
    else if (connection) connection.close();
    else await game.advance(5000);
    await vi.waitFor(() => expect(failures).toBeLessThan(3), 10_000);
    expect(game.service(Presence).isOnline(characterId)).toBe(true);
    await game.advance(2000);
    expect(game.service(Presence).isOnline(characterId)).toBe(false);
    expect(game.takeErrors().map(({ module }) => module)).toEqual(['flaky', 'flaky', 'flaky']);
  },
);
