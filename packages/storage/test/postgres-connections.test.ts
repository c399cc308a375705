/** @module-tag long */
import { query, startProxy, usePostgres } from '@applejack/test-cluster';
import { sql as raw } from 'kysely';
import { expect, test } from 'vitest';
import { WorldInUse, openDatabase, postgresSite } from '../src/index.ts';
import { entry } from './database.fixture.ts';
import { opened } from './sites.fixture.ts';

const newDatabase = usePostgres();
const siteAt = (url) => postgresSite({ url, world: 'main' });

test('connections that hang are replaced, and a statement that is only long is not cut', async (context) => {
  const database = await newDatabase(context);
  const proxy = await startProxy(database);
  const { storage, credentials } = await opened(siteAt(proxy.url));
  // The group takes several statements, and so a transaction.
  const entries = [1, 2, 3].map((sequence) =>
    entry(sequence, [['a.rows', 'x', { id: 'x', text: 'x'.repeat(3e6) }]]),
  );
  proxy.hang();
  const [, found, slept] = await Promise.all([
    storage.append({ entries, worldTimeMs: 0 }),
    credentials.findToken('none'),
    siteAt(proxy.url).share((sql) => raw`select 1 as done from pg_sleep(7)`.execute(sql)),
  ]);
  expect([found, slept.rows]).toEqual([undefined, [{ done: 1 }]]);
  expect(await query(database.url, 'select count(*)::int from world_main.journal')).toEqual([
    { count: 3 },
  ]);
});

test('a standby exits with what waiting cannot cure, and TLS works as the manual has it', async (context) => {
  const { url, secure } = await newDatabase(context);
  const refusalOf = async (wrong) => {
    const error = await openDatabase(siteAt(wrong), { isStandby: true }).catch((each) => each);
    expect([error.name, error instanceof WorldInUse]).toEqual(['BadInput', false]);
    expect(error.message).not.toContain('hunter2');
    return error.message;
  };
  expect(await refusalOf(`${url}?sslmode=verify-full`)).toMatch(/does not support SSL/);

  const { certificate, user, password } = await secure();
  const as = (login) => url.replace('owner', login);
  const tls = `?sslmode=verify-full&sslrootcert=${certificate}`;
  for (const [wrong, cause] of [
    [as(`${user}:hunter2`) + tls, /refused the user or password/],
    [as(user) + tls, /asks for a password/],
    [`${url}?sslmode=verify-full`, /TLS to PostgreSQL failed \(DEPTH_ZERO_SELF_SIGNED_CERT\)/],
    [url.replace('127.0.0.1', 'localhost') + tls, /ERR_TLS_CERT_ALTNAME_INVALID/],
    [`${url}${tls}.gone`, /gone, which storage.url names, cannot be opened/],
  ])
    expect(await refusalOf(wrong)).toMatch(cause);

  const site = siteAt(as(`${user}:${password}`) + tls);
  await opened(site);
  const { rows } = await site.share((sql) =>
    raw`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(sql),
  );
  expect(rows).toEqual([{ ssl: true }]);
});

test.for(['world_main', 'applejack'])(
  'a played world is not made again after the schema %s is dropped',
  async (schema, context) => {
    const { url } = await newDatabase(context);
    const { credentials, close } = await opened(siteAt(url));
    await credentials.createAccount(
      { accountId: 'a', name: 'Ann', nameKey: 'ann' },
      { provider: 'password', subject: 'ann', passwordHash: 'hash' },
    );
    await close();
    await query(url, `drop schema ${schema} cascade`);
    await expect(openDatabase(siteAt(url))).rejects.toThrow(
      new RegExp(`The schema ${schema}.* is missing or empty`),
    );
    expect(await query(url, `select 1 from pg_namespace where nspname = '${schema}'`)).toEqual([]);
  },
);
