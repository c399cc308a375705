import { CredentialStore, Secrets, memoryCredentials } from '@applejack/accounts';
import { Refusal } from '@applejack/core';
import { CoreMessages, supplyPort } from '@applejack/core/host';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../gateway.fixture.ts';

async function townWithCredentials() {
  const credentials = { ...memoryCredentials() };
  const secrets = {
    hashPassword: async (password) => password,
    verifyPassword: async () => true,
    makeToken: () => 'token',
    hashToken: (token) => token,
  };
  const findToken = vi.spyOn(credentials, 'findToken');
  const town = await serve({
    ports: [supplyPort(CredentialStore, credentials), supplyPort(Secrets, secrets)],
  });
  return { findToken, ann: await town.join('Ann') };
}

test('a socket whose token cannot be checked just now is opened again', async () => {
  const { findToken, ann } = await townWithCredentials();
  findToken.mockRejectedValueOnce(new Refusal(CoreMessages.unavailable()));
  expect((await ann.connect()).status).toEqual({ state: 'connected' });
});

test('so is one whose check outlasts the time for a hello', async () => {
  const { findToken, ann } = await townWithCredentials();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  findToken.mockImplementationOnce(() => {
    vi.advanceTimersByTime(20_000);
    return new Promise(() => undefined);
  });
  expect((await ann.connect()).status).toEqual({ state: 'connected' });
});

test('a first connection outlasts a restart', async () => {
  const town = await serve();
  const ann = await town.join('Ann');
  let connecting;
  await town.restart(async () => {
    connecting = ann.connect();
    await new Promise((resolve) => setTimeout(resolve, 200));
  });
  expect((await connecting).status).toEqual({ state: 'connected' });
});

test('/healthz answers 503 while a write hangs, and 200 once it has ended', async () => {
  const { game, url } = await serve();
  const health = async () => (await fetch(`${url}/healthz`)).status;
  let finish;
  const durable = vi.spyOn(game.kernel, 'durable');
  durable.mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
  expect([await health(), await health(), durable.mock.calls.length]).toEqual([503, 503, 1]);
  finish(true);
  expect(await health()).toBe(200);
});
