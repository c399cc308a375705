import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { eventually, serve } from '../test/town.fixture.ts';

export const worldOf = (folder) => join(folder, 'data', 'luanti', 'world');

async function freePort() {
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  await once(socket, 'listening');
  const { port } = socket.address();
  socket.close();
  return port;
}

const childrenOf = (pid) =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);

export function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** `applejack luanti`, with one of the mods in this folder added to its world as an owner would. */
export async function serveWithLuanti(folder, mod) {
  const world = worldOf(folder);
  if (mod)
    cpSync(new URL(`mods/${mod}`, import.meta.url), join(world, 'worldmods', mod), {
      recursive: true,
    });
  const luantiPort = await freePort();
  const flags = ['--luanti-port', String(luantiPort)];
  const server = await serve(folder, { command: 'luanti', flags });
  const child = (script) =>
    childrenOf(server.child.pid).find((pid) =>
      readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(script),
    );
  const listened = (times) =>
    eventually(() =>
      expect(server.output().split(`listening on 127.0.0.1:${luantiPort}`)).toHaveLength(times + 1),
    );
  await listened(1);

  return {
    ...server,
    world,
    luantiPort,
    listened,
    worldPid: () => child('child.js'),
    tetherPid: () => child('tether.js'),
    luantiPid: () => childrenOf(child('tether.js'))[0],
    /** What Luanti has logged as an error or a warning, but for being unable to reach the town. */
    complaints: () =>
      server
        .output()
        .split('\n')
        .filter((line) => /^Luanti: .*(ERROR|WARNING)\[/.test(line) && !/\[CurlFetch/.test(line)),
    /** Has the mod `bench` take these steps, and gives what each led to. */
    async bench(...steps) {
      writeFileSync(join(world, 'steps.new'), JSON.stringify({ steps }));
      renameSync(join(world, 'steps.new'), join(world, 'steps.json'));
      const file = join(world, 'results.json');
      const results = await eventually(() => JSON.parse(readFileSync(file, 'utf8')));
      rmSync(file);
      expect(results.flatMap(({ error }) => error ?? [])).toEqual([]);
      return results;
    },
  };
}
