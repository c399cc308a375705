/** @module-tag long */
import { Client } from '@applejack/client';
import { query, usePostgres } from '@applejack/test-cluster';
import { expect, onTestFinished, test } from 'vitest';
import { browserTest } from './browser.fixture.ts';
import { applejack, eventually, newTown, serve } from './town.fixture.ts';

const newDatabase = usePostgres();
const healthOf = async ({ url }) => (await fetch(`${url}/healthz`)).status;

test(
  'while PostgreSQL is away, callers are told to come back, and no token is called wrong',
  { timeout: 300_000 },
  async (context) => {
    const { url, start, stop } = await newDatabase(context);
    const folder = await newTown({ 'applejack.yaml': `storage:\n  url: ${url}\n` });
    const first = await serve(folder);
    const { client } = await first.join('Ann');
    // A new process remembers no token, and has to ask the database.
    await first.kill('SIGTERM');
    const town = await serve(folder, { port: first.port });

    stop('immediate');
    const connecting = client.connect();
    onTestFinished(async () => (await connecting).close());
    try {
      await eventually(async () => expect(await healthOf(town)).toBe(503));
      for (const asking of [
        () => client.read('economy.wallet'),
        () => new Client({ url: town.url }).logIn({ name: 'Ann', password: 'long enough' }),
      ])
        await expect(asking()).rejects.toMatchObject({ code: 'core.unavailable' });
    } finally {
      start();
    }
    expect(await (await connecting).read('economy.wallet')).toHaveProperty('cash');
    await eventually(async () => expect(await healthOf(town)).toBe(200));

    await town.kill('SIGTERM');
    await query(url, 'drop schema world_main, applejack cascade');
    expect(await applejack('start', folder, '--port', '0')).toMatchObject({
      status: 1,
      output: expect.stringMatching(/world_main in PostgreSQL is missing[^]*applejack new-world/),
    });
    expect(await applejack('new-world', folder)).toMatchObject({ status: 0 });
    expect(await healthOf(await serve(folder))).toBe(200);
  },
);

browserTest('a page that cannot open its socket yet keeps its token, and waits', async (open) => {
  const town = await serve(await newTown());
  const { client } = await town.join('Ann');
  const page = await open(town.url);
  await page.evaluate((token) => sessionStorage.setItem('applejack.token', token), client.token);
  let isAway = true;
  await page.routeWebSocket(/socket/, (socket) =>
    isAway ? socket.close({ code: 1011 }) : void socket.connectToServer(),
  );
  await page.reload();
  const banner = page.getByText('Waiting for the server…');
  await banner.waitFor();
  isAway = false;
  await banner.waitFor({ state: 'detached' });
  await page.locator('canvas').first().waitFor();
  expect(await page.getByLabel('Password').count()).toBe(0);
  expect(await page.evaluate(() => sessionStorage.getItem('applejack.token'))).toBe(client.token);
});
