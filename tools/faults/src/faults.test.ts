/** @module-tag long */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { usePostgres } from '@applejack/test-cluster';
import { expect, onTestFinished, test } from 'vitest';
import { Bots, signUp } from './bots.ts';
import { seededDice } from './dice.ts';
import { killUnderLoad } from './kills.ts';
import { ServerProcess, applejack } from './server-process.ts';
import { makeTown } from './witness.ts';

const newDatabase = usePostgres();
const LONG = { timeout: 600_000 };

async function town(storage) {
  const folder = await makeTown(storage);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function started(...parameters) {
  const server = new ServerProcess(...parameters);
  onTestFinished(() => server.kill());
  return server;
}

const makesProgress = (...crowds) => Promise.all(crowds.map((bots) => bots.progress(200)));

test('a few kills, one of them during a migration, lose nothing', LONG, async () => {
  const tally = await killUnderLoad({ rounds: 4, seed: 1 });
  expect([tally.kills, tally.inMigration + tally.afterMigration]).toEqual([4, 1]);
  expect(tally.retried).toBeGreaterThan(0);
});

test('the bots notice a world that has lost acknowledged actions', LONG, async () => {
  const folder = await town({});
  const [server, bots] = [started(folder), new Bots(seededDice(1))];
  await bots.enter(await server.url(), await signUp(await server.url(), 2));
  await applejack('backup', folder, '--out', join(folder, 'early.sqlite'));
  const playing = bots.play(await server.url());
  await makesProgress(bots);
  await Promise.all([server.kill(), playing]);
  await applejack('restore', join(folder, 'early.sqlite'), folder);
  await expect(bots.check(await started(folder).url())).rejects.toMatchObject({
    code: 'ERR_ASSERTION',
  });
});

test(
  'two worlds share a PostgreSQL and lose nothing when a writer is killed, or when the database restarts',
  LONG,
  async (context) => {
    const database = await newDatabase(context);
    const [northTown, southTown] = await Promise.all(
      ['north', 'south'].map((world) => town({ url: database.url, world })),
    );
    const [writer, south] = [started(northTown), started(southTown)];
    const [northBots, southBots] = [1, 2].map((seed) => new Bots(seededDice(seed)));
    const tokens = await signUp(await writer.url(), 4);
    await northBots.enter(await writer.url(), tokens);
    await southBots.enter(await south.url(), tokens);
    const standby = started(northTown, '--standby');
    await standby.prints(/Standing by/);

    const evening = new AbortController();
    onTestFinished(() => evening.abort());
    const playing = [southBots.play(await south.url(), evening.signal)];
    const playingOnWriter = northBots.play(await writer.url());
    await makesProgress(northBots, southBots);
    expect(standby.output).not.toContain('is serving');
    await Promise.all([writer.kill(), playingOnWriter]);
    await northBots.check(await standby.url());

    playing.push(northBots.play(await standby.url(), evening.signal));
    for (const mode of ['immediate', 'fast']) {
      await makesProgress(northBots, southBots);
      database.stop(mode);
      database.start();
    }
    await makesProgress(northBots, southBots);
    evening.abort();
    await Promise.all(playing);

    await northBots.check(await standby.url());
    await southBots.check(await south.url());
    for (const server of [standby, south])
      expect(server.output).toMatch(/Play is paused.*is back/s);
    for (const folder of [northTown, southTown])
      expect(await applejack('verify', folder)).toMatch(/Every invariant holds/);
  },
);
