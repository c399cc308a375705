// A README's relative links lead nowhere on npm. Each package runs this before it is packed, to put a
// README without them in the tarball, and again with --restore afterwards.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';

const README = 'README.md';
// npm packs every file whose name starts with "readme", so this one's does not.
const ORIGINAL = '.unpacked-readme';
const CODE_OR_LINK = /```.*?```|`[^`\n]*`|(!?)\[((?:`[^`\n]*`|[^[\]`])*)\]\(([^\s)]+)\)/gs;
const root = resolve('../..');

/** @param {string} folder */
function manifestIn(folder) {
  const file = join(folder, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/**
 * A package's README is its page on npm. Any other file is under the root package.json's
 * `repository`, and is only named while there is none.
 * @param {string} text
 * @param {string} target
 * @param {boolean} isImage
 */
function linkFor(text, target, isImage) {
  const [path = '', anchor = ''] = target.split(/(?=#)/);
  const file = resolve(path);
  const { name, private: isPrivate } = manifestIn(dirname(file));
  if (basename(file) === README && name && !isPrivate)
    return `[${text}](https://www.npmjs.com/package/${name}${anchor})`;

  const inRepository = relative(root, file).replaceAll(sep, '/');
  const { repository } = manifestIn(root);
  const site = /https:\/\/.*?(?=(\.git)?\/?$)/.exec(repository?.url ?? repository ?? '')?.[0];
  if (!site) return `${text} (\`${inRepository}\` in Applejack's source)`;
  return isImage
    ? `![${text}](${site}/raw/HEAD/${inRepository})`
    : `[${text}](${site}/blob/HEAD/${inRepository}${anchor})`;
}

// Either way, since a pack that was interrupted leaves the original aside.
if (existsSync(ORIGINAL)) renameSync(ORIGINAL, README);

if (!process.argv.includes('--restore')) {
  const original = readFileSync(README, 'utf8');
  const packed = original.replace(CODE_OR_LINK, (whole, mark, text, target) =>
    !target || /^(#|[a-z]+:)/.test(target) ? whole : linkFor(text, target, mark === '!'),
  );
  if (packed !== original) {
    writeFileSync(ORIGINAL, original);
    writeFileSync(README, packed);
  }
}
