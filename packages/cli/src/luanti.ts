import { isIP } from 'node:net';
import { InvalidArgumentError } from 'commander';
import { start, type StartFlags } from './start.ts';
import { say } from './terminal.ts';
import { keepBeside } from './watchdog/parent-link.ts';

interface LuantiFlags extends StartFlags {
  readonly luantiHost: string;
  readonly luantiPort: number;
  readonly luantiServer?: string;
}

/** Luanti listens on every address if it cannot look a name up, so a name is not passed on. */
export function parseAddress(text: string): string {
  if (isIP(text)) return text;
  throw new InvalidArgumentError('Give an IP address, such as 0.0.0.0 for all of them.');
}

export function parseLuantiPort(text: string): number {
  if (/^[1-9]\d{0,4}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Luanti's port is a whole number from 1 to 65535.");
}

/** Serves a town, with Luanti's server beside it. */
export async function luanti(
  folder: string,
  { luantiHost: host, luantiPort: port, luantiServer, ...flags }: LuantiFlags,
): Promise<void> {
  const { findLuanti, prepareLuanti } = await import('@applejack/luanti');
  const server = findLuanti(luantiServer);
  await start(folder, flags, async (town) => {
    keepBeside({ name: 'Luanti', ...(await prepareLuanti(town, { folder, server, host, port })) });
    say(`In Luanti, join the address ${host} and the port ${port}.`);
  });
}
