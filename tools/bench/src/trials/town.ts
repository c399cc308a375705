import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Logins } from '@applejack/accounts';
import { Characters, Presence } from '@applejack/characters';
import { Store, type Actor } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { SETTINGS_FILE, startTown, type RunningTown } from '@applejack/server';
import { World, type Point } from '@applejack/world';

export const SIDE_METRES = 256;
export const ITEMS = Array.from({ length: 10 }, (_, index) => `item-${index}`);

/** The rate limit is still checked, and never reached. With no starting cash, copied citizens balance. */
const SETTINGS = {
  core: { commandsPerSecond: 1_000_000, commandBurst: 1_000_000 },
  accounts: { maxAccounts: 1_000_000 },
  storage: { backupHours: 'never' },
  economy: { startingCash: 0 },
  server: { logLevel: 'error' },
};

/** Writes an open square with no plugins. */
export async function writeTown(
  folder: string,
  settings: object = {},
  more: object = {},
): Promise<void> {
  const walls = Array.from({ length: SIDE_METRES }, () => '.'.repeat(SIDE_METRES));
  const content = {
    'world.maps': { town: { walls, spawns: [{ x: 1, y: 1 }] } },
    items: Object.fromEntries(ITEMS.map((name) => [name, { name, weight: 0.1, stackLimit: 10 }])),
  };
  for (const name of ['content', 'plugins']) await mkdir(join(folder, name), { recursive: true });
  await writeFile(join(folder, SETTINGS_FILE), JSON.stringify({ ...SETTINGS, ...settings }));
  await writeFile(join(folder, 'content', 'town.json'), JSON.stringify({ ...content, ...more }));
}

/** Starts it as `applejack start` does: every module, SQLite, the gateway and the watcher. */
export function serve(folder: string): Promise<RunningTown> {
  return startTown({ folder, host: '127.0.0.1', port: 0, environment: {} });
}

/** A different name of letters for each index. */
export function nameOf(index: number): string {
  return `Citizen ${String(index).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)))}`;
}

export interface Player {
  readonly characterId: string;
  readonly accountId: string;
  readonly actor: Actor;
}

export function citizen({ services }: Kernel, index: number): Player {
  const character = services.getRequiredService(Characters).named(nameOf(index));
  if (!character) throw new Error(`${nameOf(index)} is missing.`);
  const { id: characterId, accountId } = character;
  return { characterId, accountId, actor: { kind: 'player', id: accountId, accountId } };
}

/** Makes a citizen whose account has a token, as an outside login would. */
export async function signUp(kernel: Kernel, index: number): Promise<Player & { token: string }> {
  const { services } = kernel;
  const identity = { provider: 'bench', subject: String(index), name: `account${index}` };
  const { accountId, token } = await services
    .getRequiredService(Logins)
    .logInWith(identity, { isLocal: true });
  services.getRequiredService(Characters).create(accountId, nameOf(index));
  return { ...citizen(kernel, index), token };
}

/** Brings a character into the world. */
export function enter({ services }: Kernel, { characterId }: Player, at: Point): void {
  services.getRequiredService(Store).transact('bench.enter', () => {
    services.getRequiredService(Presence).select(characterId);
    services.getRequiredService(World).teleport(characterId, at);
  });
}

export function socketUrl({ url }: RunningTown): string {
  return new URL('/api/socket', url.replace('http', 'ws')).href;
}
