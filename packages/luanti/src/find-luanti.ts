import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { BadInput } from '@applejack/core';

const NAMES = ['luantiserver', 'minetestserver'];
/** What Debian puts on the path is a wrapper, which passes the system's own settings and log. */
const BEHIND_WRAPPERS = ['/usr/lib/luanti', '/usr/libexec/luanti', '/usr/lib/minetest'];

const HOW_TO_INSTALL = `Install it, version 5.6 or later:
  Debian and Ubuntu: sudo apt install luanti-server (or, in older releases, minetest-server)
  Elsewhere: https://www.luanti.org/downloads/
If it is somewhere else, give its path with --luanti-server.`;

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The path of Luanti's server: the one given, or else the first that is installed. */
export function findLuanti(
  given?: string,
  folders = [...BEHIND_WRAPPERS, ...(process.env.PATH ?? '').split(delimiter), '/usr/games'],
): string {
  const ending = process.platform === 'win32' ? '.exe' : '';
  const usual = folders.flatMap((folder) =>
    folder ? NAMES.map((name) => join(folder, name + ending)) : [],
  );
  const found = (given === undefined ? usual : [given]).find(isProgram);
  if (found !== undefined) return resolve(found);
  const missing = given ?? `Luanti's server (${NAMES.join(' or ')})`;
  throw new BadInput(`${missing} was not found, or cannot be run. ${HOW_TO_INSTALL}`);
}
