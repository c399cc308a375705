import { fileURLToPath } from 'node:url';
import type { Asset } from '@applejack/core/host';
import { readFolderFiles } from '@applejack/plugin-host';

/** The pictures of the modules' own items, from this package's `public/`. */
export async function readBuiltInAssets(): Promise<readonly Asset[]> {
  const folder = fileURLToPath(new URL('..', import.meta.url));
  return (await readFolderFiles(folder, 'built-in')).assets;
}
