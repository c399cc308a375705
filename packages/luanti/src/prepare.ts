import { join, resolve } from 'node:path';
import type { RunningTown } from '@applejack/server';
import { readIfThere, writePrivately } from './files.ts';
import { installGame } from './install-game.ts';
import { keepKey } from './key.ts';
import { servePictures } from './pictures.ts';
import { WORLD_SETTINGS, settingsText } from './settings.ts';
import { serveSounds } from './sounds.ts';

/** Luanti gets no other variable, since a mod can read them and the town's hold secrets. */
const PASSED_ON = ['PATH', 'LANG', 'TZ', 'LD_LIBRARY_PATH', 'SystemRoot'];

/** What `prepareLuanti` takes. */
export interface LuantiOptions {
  /** The town's folder. */
  readonly folder: string;
  /** From `findLuanti`. */
  readonly server: string;
  /** Where Luanti listens. */
  readonly host: string;
  readonly port: number;
}

/** A program to run. None of it is secret. */
export interface Program {
  readonly command: string;
  readonly parameters: readonly string[];
  readonly environment: Readonly<Record<string, string>>;
}

/**
 * Writes the game, its key and its settings beside the town's data, and says how to run Luanti on them.
 * A Luanti that is running already is not disturbed.
 */
export async function prepareLuanti(
  town: RunningTown,
  { folder, server, host, port }: LuantiOptions,
): Promise<Program> {
  const home = resolve(folder, 'data', 'luanti');
  const [world, settings] = [join(home, 'world'), join(home, 'luanti.conf')];
  const ownersText = (await readIfThere(join(folder, 'luanti.conf')))?.toString();

  servePictures(town.kernel);
  serveSounds(town.kernel);
  await keepKey(town.kernel, join(world, 'applejack.key'));
  await installGame(join(world, 'game'));
  await writePrivately(join(world, 'world.mt'), WORLD_SETTINGS);
  const addresses = { townUrl: town.url, host, port };
  await writePrivately(settings, settingsText(addresses, town.name, ownersText));

  const passed = PASSED_ON.flatMap((name) => {
    const value = process.env[name];
    return value === undefined ? [] : [[name, value] as const];
  });
  return {
    command: server,
    parameters: ['--world', world, '--config', settings, '--logfile', join(home, 'luanti.log')],
    environment: { ...Object.fromEntries(passed), HOME: home },
  };
}
