/** @import { Package } from './workspace.js' */

// dependency-cruiser knows an import by the path of its file or, if it leads nowhere, by its text.

/** Tests and their set-up. */
export const TESTS = ['\\.(test|fixture)\\.[^/]+$', '^[^/]+/[^/]+/test/'];

/** A plugin's code for the browser. */
export const CLIENT_CODE = '^plugins/[^/]+/src/client(/|\\.[jt]sx?$)';

/** Any installed library. */
export const LIBRARIES = '(^|/)node_modules/';

/**
 * @param {string} text
 * @returns {string}
 */
export function literal(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/**
 * The files of a package.
 * @param {Pick<Package, 'folder'>} member
 * @returns {string}
 */
export function inside({ folder }) {
  return `^${literal(folder)}/`;
}

/**
 * Any import of a package.
 * @param {Package} member
 * @returns {string[]}
 */
export function anyPartOf(member) {
  return [inside(member), `^${literal(member.name)}(/|$)`];
}

/**
 * An import of one entry of a package.
 * @param {Package} member
 * @param {string} key
 * @returns {string[]}
 */
export function entryOf({ name, entries }, key) {
  const file = entries.get(key);
  return file === undefined ? [] : [file, name + key.slice(1)].map((path) => `^${literal(path)}$`);
}

/**
 * Any import of an outside library, or of its types.
 * @param {string} name
 * @returns {string[]}
 */
export function library(name) {
  return [`node_modules/${literal(name)}/`, `node_modules/@types/${literal(name)}/`];
}

/**
 * The files of a package that ship.
 * @param {Package} member
 * @returns {{ path: string, pathNot: string[] }}
 */
export function sourceOf(member) {
  return { path: `${inside(member)}src/`, pathNot: TESTS };
}

/**
 * Whether a file ships.
 * @param {string} file
 * @returns {boolean}
 */
export function isSource(file) {
  return /^[^/]+\/[^/]+\/src\//.test(file) && !TESTS.some((pattern) => file.match(pattern));
}
