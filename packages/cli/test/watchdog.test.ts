/** @module-tag long */
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import {
  BIN,
  applejack,
  eventually,
  fingerprint,
  newTown,
  pluginSource,
  saying,
  serve,
  unbundle,
  write,
} from './town.fixture.ts';

const posixTest = test.skipIf(process.platform === 'win32');

const LOOP = 'for (;;);';
const doing = (id, statements) => pluginSource(id, saying(id, `{ ${statements} }`));
const COUNTER = pluginSource(
  'counter',
  `initialize(services) {
    const row = z.object({ id: z.string(), count: z.int() });
    const rows = services.getRequiredService(core.Store).open(core.defineTable({ name: 'counter.rows', row }));
    const Count = core.defineCommand({ name: 'counter.count', description: 'Count', actor: 'any', output: z.int() });
    services.getRequiredService(core.Commands).handle(Count, () => rows.put({ id: 'it', count: (rows.get('it')?.count ?? 0) + 1 }).count);
  }`,
);

/** Without the first-party plugins, each start is quicker. */
async function townWith(files) {
  const folder = await newTown();
  unbundle(folder);
  write(folder, files);
  return folder;
}

/** Runs a command that is expected to bring the server down. */
const provoke = (server, id) => void server.admin.run(`${id}.say`).catch(() => undefined);

async function reaches(server, id, state, reason) {
  await eventually(async () =>
    expect((await server.statuses())[id]).toMatchObject({
      state,
      ...(reason && { reason: expect.stringMatching(reason) }),
    }),
  );
}

async function quarantines(server, id, reason) {
  const { length } = server.output();
  provoke(server, id);
  await eventually(() => {
    expect(server.output().slice(length)).toContain(`Plugin ${id} (plugins/${id}.ts)`);
    expect(server.output().slice(length)).toContain(` at ${server.url}\n`);
  });
  await reaches(server, id, 'Failed', reason);
}

const pidOf = (server) => server.admin.run('pid.say');
const PID = { 'plugins/pid.ts': doing('pid', 'return process.pid;') };

test('after a loop in a handler play resumes, nothing acknowledged is lost, and the next start does not hang', async () => {
  const folder = await townWith({
    'plugins/counter.ts': COUNTER,
    'plugins/bad.ts': doing('bad', LOOP),
  });
  const server = await serve(folder);
  const { client } = await server.join('Ann');
  expect(await client.run('counter.count')).toBe(1);

  await quarantines(server, 'bad', /held the server for 5 seconds/);
  expect(await client.run('counter.count')).toBe(2);
  expect(server.output()).toMatch(/ERROR \(bad\): Plugin bad is Failed.*held the server/);
  if (process.platform !== 'win32')
    expect(statSync(join(folder, 'data/plugins/quarantine.json')).mode & 0o777).toBe(0o600);
  await server.kill();

  const again = await serve(folder);
  expect((await again.statuses()).bad.state).toBe('Failed');
  write(folder, { 'plugins/bad.ts': doing('bad', "return 'fixed';") });
  await eventually(async () => expect(await again.admin.run('bad.say')).toBe('fixed'));
  expect(existsSync(join(folder, 'data/plugins/quarantine.json'))).toBe(false);
});

posixTest('after a hang that no plugin can be blamed for, play resumes', async () => {
  const folder = await townWith({
    'plugins/counter.ts': COUNTER,
    // The server asked for this signal first, so its listeners run as the server's work.
    'plugins/bad.ts': doing(
      'bad',
      `process.prependOnceListener('SIGINT', () => { ${LOOP} }); return process.pid;`,
    ),
  });
  const server = await serve(folder);
  expect(await server.admin.run('counter.count')).toBe(1);
  process.kill(await server.admin.run('bad.say'), 'SIGINT');
  await eventually(() =>
    expect(server.output()).toMatch(/hung for 15 seconds.*Starting again.* at http/s),
  );
  expect(await server.admin.run('counter.count')).toBe(2);
});

test('a loop of awaits is caught, and a loop of calls is blamed on the caller', async () => {
  const top = "const Ping = core.defineEvent('caller.ping', z.null());";
  const folder = await townWith({
    'plugins/awaits.ts': doing('awaits', 'void (async () => { for (;;) await 0; })();'),
    'plugins/caller.ts': doing('caller', 'for (;;) globalThis.ping();').replace(
      'initialize(services) {',
      `initialize(services) { ${top} const bus = services.getRequiredService(core.EventBus);
        globalThis.ping = () => bus.publish(Ping, null);`,
    ),
    'plugins/callee.ts': pluginSource(
      'callee',
      `initialize(services) { ${top} services.getRequiredService(core.EventBus).subscribe(Ping, () => {
        for (const end = Date.now() + 100; Date.now() < end; ); }, { delivery: 'atomic' }); }`,
    ),
  });
  const server = await serve(folder);
  await quarantines(server, 'awaits', /held the server/);
  await quarantines(server, 'caller', /held the server/);
  const { awaits, callee } = await server.statuses();
  expect([awaits.state, callee.state]).toEqual(['Failed', 'Loaded']);
});

test('an exit is caught in a handler and in a timer, and again after Reload', async () => {
  const folder = await townWith({
    'plugins/quits.ts': doing('quits', 'process.exit(0);'),
    'plugins/aborts.ts': doing('aborts', 'process.abort();'),
    'plugins/later.ts': doing('later', 'setTimeout(() => process.exit(3));'),
  });
  const server = await serve(folder);
  await quarantines(server, 'quits', /process.exit\(0\)/);
  await server.admin.run('server.reload-plugin', { id: 'quits' });
  await reaches(server, 'quits', 'Loaded');
  await quarantines(server, 'aborts', /process.abort/);
  await quarantines(server, 'later', /process.exit\(3\)/);
  await reaches(server, 'quits', 'Loaded');
  await quarantines(server, 'quits', /process.exit\(0\)/);
});

test('runaway allocation is caught, on the heap and off it', { timeout: 120_000 }, async () => {
  const filling = (id, value) => doing(id, `const all = []; for (;;) all.push(${value});`);
  const folder = await townWith({
    'plugins/numbers.ts': filling('numbers', '1'),
    'plugins/objects.ts': filling('objects', '{ all }'),
    'plugins/buffers.ts': filling('buffers', 'Buffer.alloc(2 ** 20, 1)'),
  });
  const server = await serve(folder, { environment: { NODE_OPTIONS: '--max-old-space-size=256' } });
  await quarantines(server, 'numbers', /memory|held the server/);
  await quarantines(server, 'objects', /memory|held the server/);
  await quarantines(server, 'buffers', /took \d+ MB of memory/);
});

test('the last good version runs after a typo and a restart, and after an edit that loops in a stage', async () => {
  const folder = await townWith({ 'plugins/a.ts': doing('a', "return 'good';") });
  await (await serve(folder)).kill();
  write(folder, { 'plugins/a.ts': 'const = 1;' });
  const before = fingerprint(folder);
  expect(await applejack('check', folder)).toMatchObject({
    status: 1,
    output: expect.stringContaining('Disabled a'),
  });
  expect(fingerprint(folder)).toEqual(before);

  const server = await serve(folder);
  await reaches(server, 'a', 'Loaded', /does not compile/);
  expect(await server.admin.run('a.say')).toBe('good');

  write(folder, { 'plugins/a.ts': pluginSource('a', `ready() { ${LOOP} }`) });
  await eventually(() => expect(server.output()).toContain('Plugin a (plugins/a.ts)'));
  await reaches(server, 'a', 'Loaded', /held the server/);
  expect(await server.admin.run('a.say')).toBe('good');

  rmSync(join(folder, 'plugins/a.ts'));
  await eventually(() =>
    expect(readdirSync(join(folder, 'data/plugins'), { recursive: true })).toEqual(['last-good']),
  );
});

test('the other commands survive such plugins, name them and store nothing', async () => {
  const folder = await townWith({
    'plugins/top.ts': 'process.exit(0);',
    'plugins/builder.ts': pluginSource('builder', 'constructor() { super(); process.exit(0); }'),
    'plugins/stage.ts': pluginSource('stage', 'async ready() { await 0; process.exit(0); }'),
    'plugins/sound.ts': pluginSource('sound'),
  });
  const { status, output } = await applejack('check', folder);
  expect(status).toBe(1);
  for (const id of ['top', 'builder', 'stage']) expect(output).toContain(`Failed   ${id}`);
  expect(output).toContain('Loaded   sound');
  expect(await applejack('plugin', 'list', folder)).toEqual({
    status: 0,
    output: expect.stringMatching(/plugins\/top.ts\n {2}It called process.exit/),
  });
  expect(existsSync(join(folder, 'data'))).toBe(false);
});

posixTest.each(['SIGTERM', 'SIGKILL'])('%s during a hang ends all of it', async (signal) => {
  const folder = await townWith({
    'plugins/bad.ts': doing('bad', `require('node:fs').writeSync(1, 'Looping\\n'); ${LOOP}`),
  });
  const server = await serve(folder);
  provoke(server, 'bad');
  await eventually(() => expect(server.output()).toContain('Looping'));
  expect(await server.kill(signal)).toBe(signal === 'SIGTERM' ? 1 : null);
  expect(server.output()).not.toContain('Starting again');
  expect(server.output().includes('Plugin bad (plugins/bad.ts)')).toBe(signal === 'SIGTERM');
  expect((await serve(folder, { port: server.port })).port).toBe(server.port);
});

posixTest('a suspend blames nobody, and a death with no culprit ends all of it', async () => {
  const pause =
    "process.kill(process.pid, 'SIGSTOP'); for (const end = Date.now() + 200; Date.now() < end; );";
  const server = await serve(
    await townWith({ ...PID, 'plugins/pauses.ts': doing('pauses', `${pause} return 1;`) }),
  );
  const pid = await pidOf(server);
  const answer = server.admin.run('pauses.say');
  await sleep(6_000);
  process.kill(pid, 'SIGCONT');
  expect(await answer).toBe(1);
  expect(await pidOf(server)).toBe(pid);

  process.kill(pid, 'SIGKILL');
  expect((await server.closed)[0]).toBe(1);
  expect(server.output()).toContain('ended by SIGKILL, and no plugin is known to be the cause');
});

test("play goes on while the log's reader stalls, and a timer's throws are folded", async () => {
  const folder = await townWith({
    'plugins/loud.ts': doing(
      'loud',
      "for (let count = 0; count < 500; count++) console.log('x'.repeat(999)), console.error('y'.repeat(999)); return 1;",
    ),
    'plugins/timer.ts': pluginSource(
      'timer',
      `count = 0; ready() { setInterval(() => { throw new Error('broke ' + ++this.count); }, 5); }
      ${saying('timer', 'this.count')}`,
    ),
  });
  const server = await serve(folder);
  await eventually(async () => expect(await server.admin.run('timer.say')).toBeGreaterThan(50));
  const streams = [server.child.stdout, server.child.stderr];
  for (const stream of streams) stream.pause();
  for (let count = 0; count < 10; count++) expect(await server.admin.run('loud.say')).toBe(1);
  for (const stream of streams) stream.resume();
  await eventually(() => expect(server.output()).toMatch(/\d+ lines of output were dropped/));

  expect(server.output().match(/ERROR \(timer\)/g)).toHaveLength(5);
  const { lines } = await server.admin.query('server.log', {});
  expect(lines.filter(({ level }) => level === 'error')).toHaveLength(5);
});

test('under a debugger, a command runs in the process that was started', async () => {
  const file = join(await townWith({}), 'pid');
  const source = `require('node:fs').writeFileSync(${JSON.stringify(file)}, String(process.pid));`;
  write(join(file, '..'), { 'plugins/a.ts': source });
  const parameters = ['--inspect=127.0.0.1:0', BIN, 'plugin', 'list', join(file, '..')];
  const running = promisify(execFile)(process.execPath, parameters);
  await running;
  expect(Number(readFileSync(file, 'utf8'))).toBe(running.child.pid);
});
