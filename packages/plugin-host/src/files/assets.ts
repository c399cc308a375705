import { subtle } from 'node:crypto';
import type { Dirent } from 'node:fs';
import { readFile, readdir, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Problem } from '@applejack/core';
import { toError, type Asset } from '@applejack/core/host';

const MEDIA_TYPES = new Map([
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.mp3', 'audio/mpeg'],
  ['.ogg', 'audio/ogg'],
  ['.wav', 'audio/wav'],
  ['.m4a', 'audio/mp4'],
]);
/** Files that are often kept beside pictures, and that nobody expects to be served. */
const NEVER_AN_ASSET = /(\.(md|txt|bak|swp|tmp|db|ini)|[~#]|licen[cs]e)$/i;

const MB = 2 ** 20;
/** Assets are held in memory, so that a URL always serves the bytes that it was made from. */
const LIMITS = { fileBytes: 16 * MB, folderBytes: 128 * MB, files: 5_000 };

const mediaTypeOf = (name: string): string | undefined =>
  MEDIA_TYPES.get(posix.extname(name).toLowerCase());

interface Listed {
  /** Relative to the town's or the plugin's folder. */
  readonly name: string;
  readonly entry: Dirent;
}

/** Leaves out what is hidden, and follows no link below `under`. */
async function walk(folder: string, under: string): Promise<Listed[]> {
  const entries = await readdir(join(folder, under), { withFileTypes: true }).catch(() => []);
  const found: Listed[][] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    const name = `${under}/${entry.name}`;
    found.push(entry.isDirectory() ? await walk(folder, name) : [{ name, entry }]);
  }
  return found.flat();
}

async function list(folder: string): Promise<Listed[]> {
  const [inContent, inPublic] = [await walk(folder, 'content'), await walk(folder, 'public')];
  return [
    ...inContent.filter(({ name }) => mediaTypeOf(name)?.startsWith('image/')),
    ...inPublic.filter(({ name }) => !NEVER_AN_ASSET.test(name)),
  ].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The files under `public/` and the pictures under `content/`, relative to the folder. */
export async function listAssets(folder: string): Promise<string[]> {
  return (await list(folder)).flatMap(({ name, entry }) => (entry.isFile() ? name : []));
}

/** Reads a folder's pictures and sounds. Each file that will not be served gets a warning. */
export async function readAssets(
  folder: string,
  shownAs = '',
): Promise<{ assets: Asset[]; warnings: Problem[] }> {
  const assets: Asset[] = [];
  const warnings: Problem[] = [];
  let totalBytes = 0;
  for (const listed of await list(folder)) {
    const file = posix.join(shownAs, listed.name);
    const read = await readAsset(folder, listed, file).catch(
      (error: unknown) => toError(error).message,
    );
    if (typeof read === 'string') {
      warnings.push({ file, message: `is not served. ${read}` });
      continue;
    }
    totalBytes += read.bytes.length;
    if (totalBytes > LIMITS.folderBytes || assets.length === LIMITS.files) {
      const message = `is not served, nor are the files after it. A town or a plugin may have ${LIMITS.files} pictures and sounds, of ${LIMITS.folderBytes / MB} MB in all`;
      warnings.push({ file, message });
      break;
    }
    assets.push(read);
  }
  return { assets, warnings };
}

/** Gives the asset, or why the file cannot be one. */
async function readAsset(
  folder: string,
  { name, entry }: Listed,
  file: string,
): Promise<Asset | string> {
  const path = join(folder, name);
  const mediaType = mediaTypeOf(name);
  if (!entry.isFile()) return 'Links are not followed. Put the file itself here';
  if (!mediaType) return `Only these are: ${[...MEDIA_TYPES.keys()].join(' ')}`;
  if ((await stat(path)).size > LIMITS.fileBytes)
    return `It is larger than ${LIMITS.fileBytes / MB} MB`;

  const bytes = await readFile(path);
  // Unlike createHash, this runs off the game's thread.
  const hash = Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex', 0, 10);
  const { name: stem, ext } = posix.parse(name);
  return {
    file,
    name: /^public\/(.*)/s.exec(name)?.[1],
    kind: mediaType.startsWith('image/') ? 'picture' : 'sound',
    mediaType,
    url: `files/${stem.replace(/[^\w-]/g, '_').slice(0, 40)}-${hash}${ext.toLowerCase()}`,
    bytes,
  };
}
