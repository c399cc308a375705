import { sql as raw } from 'kysely';
import { expect, test } from 'vitest';
import { readWorld } from '../src/index.ts';
import { entry } from './database.fixture.ts';
import { onBothDatabases, opened } from './sites.fixture.ts';

onBothDatabases((sitesFor) => {
  test('a world that is being read cannot be written to', async (context) => {
    const site = (await sitesFor(context))();
    await (await opened(site)).close();
    const group = { entries: [entry(1, [])], worldTimeMs: 0 };
    await expect(readWorld(site, ({ storage }) => storage.append(group))).rejects.toThrow(
      /read-?only/,
    );
    expect((await opened(site)).contents.sequence).toBe(0);
  });

  test('a world is not made if a statement failed on the way, though nobody heeded it', async (context) => {
    const site = (await sitesFor(context))();
    const fill = (sql) => raw`select * from nowhere`.execute(sql).catch(() => undefined);
    await expect(site.create(fill, 'refuse')).rejects.toThrow(/nowhere/);
    await expect(site.read(async () => 'there')).rejects.toThrow(/There is no/);
  });

  test('a transaction that failed leaves the connection fit for the next', async (context) => {
    const { credentials } = await opened((await sitesFor(context))());
    const signUp = (name) =>
      credentials.createAccount(
        { accountId: name, name, nameKey: name },
        { provider: 'password', subject: name, passwordHash: 'hash' },
      );
    await expect(signUp(null)).rejects.toThrow(/null/i);
    expect(await credentials.findAccount('ann')).toBeUndefined();
    expect(await signUp('ann')).toBe('created');
  });
});
