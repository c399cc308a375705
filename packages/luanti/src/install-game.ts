import { readFile, readdir, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MODELS } from './art/models.ts';
import { toPng } from './art/png.ts';
import { TEXTURES } from './art/textures.ts';
import { writePrivately } from './files.ts';

/** This file lies one level below the package, as the bundle that it goes into does. */
const GAME = fileURLToPath(new URL('../game/', import.meta.url));
const MOD = join('mods', 'applejack');

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

/** Makes `folder` hold the game, with its textures and models, and nothing else. */
export async function installGame(folder: string): Promise<void> {
  const files = new Map<string, Uint8Array>();
  for (const name of await filesIn(GAME)) files.set(name, await readFile(join(GAME, name)));
  for (const [name, svg] of Object.entries(TEXTURES))
    files.set(join(MOD, 'textures', `applejack_${name}.png`), (await toPng(svg)).png);
  for (const [name, model] of Object.entries(MODELS))
    files.set(join(MOD, 'models', `applejack_${name}.b3d`), model);

  for (const [name, bytes] of files) await writePrivately(join(folder, name), bytes);
  for (const name of await filesIn(folder)) if (!files.has(name)) await rm(join(folder, name));
}
