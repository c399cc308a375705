import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { afterAll } from 'vitest';

const DEBIAN = '/usr/lib/postgresql';
const programs = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
].find((folder) => ['initdb', 'initdb.exe'].some((name) => existsSync(join(folder, name))));

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'applejack-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...parameters) =>
    execFileSync(join(programs, program), parameters, { ...user, cwd: folder, stdio: 'ignore' });
  const port = await freePort();
  const control = (...parameters) => run('pg_ctl', '-D', 'data', '-l', 'log', '-w', ...parameters);
  const start = () =>
    control('-o', `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`, 'start');
  run(
    'initdb',
    '-D',
    'data',
    '-U',
    'owner',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  );
  start();
  return {
    port,
    start,
    stop: (mode) => control('-m', mode, 'stop'),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}

export async function query(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(statement)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** Call it at a test file's top level. What it returns gives a test a new database, in a cluster of the file's own. */
export function usePostgres() {
  let starting;
  let count = 0;
  afterAll(async () => {
    const cluster = await starting;
    cluster?.stop('immediate');
    cluster?.remove();
  });

  return async ({ skip, task }) => {
    if (!programs && process.env.CI) throw new Error('PostgreSQL is not installed.');
    if (!programs) console.warn(`Skipped, since PostgreSQL is not installed: ${task.name}`);
    skip(!programs, 'PostgreSQL is not installed');
    const cluster = await (starting ??= startCluster());
    const [server, name] = [`postgres://owner@127.0.0.1:${cluster.port}`, `town${++count}`];
    await query(`${server}/postgres`, `create database ${name}`);
    return { ...cluster, url: `${server}/${name}` };
  };
}
