import { Client } from '@applejack/client';
/** @module-tag long */
import { usePostgres } from '@applejack/test-cluster';
import { expect, test } from 'vitest';
import { applejack, newTown, serve } from './town.fixture.ts';

const LONG = { timeout: 240_000 };
const newDatabase = usePostgres();

async function makeOwner(town, name) {
  const { client } = await town.join(name);
  const { accountId } = await client.read('accounts.me');
  await town.admin.run('accounts.grant-role', { accountId, role: 'owner' });
}

async function codeFrom(folder, ...flags) {
  const { status, output } = await applejack('owner-link', folder, ...flags);
  expect(status, output).toBe(0);
  return /\/admin#reset=(\S+)/.exec(output)[1];
}

test.for(['SQLite', 'PostgreSQL'])(
  'on %s, a link lets an owner back in once, served or not',
  LONG,
  async (kind, context) => {
    const files =
      kind === 'SQLite'
        ? {}
        : { 'applejack.yaml': `storage: { url: "${(await newDatabase(context)).url}" }` };
    const folder = await newTown(files);
    let town = await serve(folder);
    const reset = async (code) => {
      const client = new Client({ url: town.url });
      await client.resetPassword({ code, password: 'a new password' });
      return client.read('accounts.me');
    };
    const wrong = { code: 'accounts.wrong-reset' };

    expect(await applejack('owner-link', folder)).toMatchObject({
      status: 1,
      output: expect.stringContaining('has no owner'),
    });
    await makeOwner(town, 'Ada');
    const whileServed = await codeFrom(folder);
    expect(await reset(whileServed)).toMatchObject({
      name: 'Ada',
      roles: expect.arrayContaining(['owner']),
    });
    await expect(reset(whileServed)).rejects.toMatchObject(wrong);

    await makeOwner(town, 'Bo');
    await town.kill('SIGTERM');
    expect((await applejack('owner-link', folder)).output).toContain('--name');
    const replaced = await codeFrom(folder, '--name', 'bo');
    const whileStopped = await codeFrom(
      folder,
      '--name',
      'Bo',
      '--url',
      'https://play.example.com',
    );
    town = await serve(folder);
    await expect(reset(replaced)).rejects.toMatchObject(wrong);
    expect((await reset(whileStopped)).name).toBe('Bo');
  },
);
