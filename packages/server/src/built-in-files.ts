import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Asset, LanguageFiles } from '@applejack/core/host';
import { readAssets } from '@applejack/plugin-host';
import { parse } from 'yaml';
import { z } from 'zod';

const LOCALES = new URL('../locales/', import.meta.url);

/** The translations in this package's `locales/`. */
export const builtInLanguages: LanguageFiles = {
  tags: readdirSync(LOCALES).map((name) => name.replace('.yaml', '')),
  read: (tag) =>
    z
      .record(z.string(), z.string())
      .parse(parse(readFileSync(new URL(`${tag}.yaml`, LOCALES), 'utf8'), { uniqueKeys: false })),
};

/** The pictures of the modules' own items and tools, from this package's `public/`. */
export async function readBuiltInAssets(): Promise<readonly Asset[]> {
  const folder = fileURLToPath(new URL('..', import.meta.url));
  return (await readAssets(folder, 'built-in')).assets;
}
