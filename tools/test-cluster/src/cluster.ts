import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

export interface Cluster {
  readonly port: number;
  readonly start: () => void;
  /** `'immediate'` is a crash. */
  readonly stop: (mode: 'fast' | 'immediate') => void;
  /** Restarts with TLS, under a self-signed certificate for 127.0.0.1, and adds a user who needs a password. */
  readonly secure: () => Promise<{ certificate: string; user: string; password: string }>;
}

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65_534;
const PROGRAMS = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
].find((folder) => ['initdb', 'initdb.exe'].some((name) => existsSync(join(folder, name))));

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  return typeof address === 'object' && address ? address.port : 0;
}

export const hasPostgres = PROGRAMS !== undefined;

/** Starts a PostgreSQL on loopback, in a temporary folder. `url` is that of an empty database, and `remove` ends it all. */
export async function startCluster(): Promise<Cluster & { readonly url: string; remove(): void }> {
  const programs = PROGRAMS;
  if (!programs) throw new Error('PostgreSQL is not installed.');
  const folder = mkdtempSync(join(tmpdir(), 'applejack-postgres-'));
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const run = (program: string, ...parameters: string[]): void => {
    execFileSync(join(programs, program), parameters, {
      ...(isRoot && { uid: NOBODY, gid: NOBODY }),
      cwd: folder,
      stdio: 'ignore',
    });
  };
  const port = await freePort();
  const control = (...parameters: string[]): void =>
    run('pg_ctl', '-D', 'data', '-l', 'log', '-w', ...parameters);
  const start = (): void =>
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
  const stop: Cluster['stop'] = (mode) => control('-m', mode, 'stop');
  const secure: Cluster['secure'] = async () => {
    const [certificate, key] = [join(folder, 'data/server.crt'), join(folder, 'data/server.key')];
    const request =
      'req -x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
      stdio: 'ignore',
    });
    chmodSync(key, 0o600);
    if (isRoot) chownSync(key, NOBODY, NOBODY);
    writeFileSync(
      join(folder, 'data/pg_hba.conf'),
      'host all owner 127.0.0.1/32 trust\nhostssl all all 127.0.0.1/32 scram-sha-256\n',
    );
    const [url, user, password] = [`postgres://owner@127.0.0.1:${port}/postgres`, 'town', 'secret'];
    await query(url, `create user ${user} password '${password}' in role owner`);
    await query(url, 'alter system set ssl = on');
    stop('fast');
    start();
    return { certificate, user, password };
  };
  const remove = (): void => {
    if (existsSync(join(folder, 'data', 'postmaster.pid'))) stop('immediate');
    rmSync(folder, { recursive: true, force: true });
  };
  return { url: `postgres://owner@127.0.0.1:${port}/postgres`, port, start, stop, secure, remove };
}

export async function query(url: string, statement: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query<object>(statement).finally(() => client.end());
  return rows;
}
