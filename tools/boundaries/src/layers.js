import { literal } from './patterns.js';

/**
 * @typedef {object} Layered
 * @property {string} root The folder that holds the layers.
 * @property {string[]} layers Its folders or files, lowest first. Each may import itself and those
 *   before it. A name that ends in `/*` stands for its subfolders, which may not import each other.
 * @property {string[]} top The only source files outside the layers. No layer may import them.
 */

/** @type {Layered[]} */
export const LAYERED = [
  {
    root: 'packages/core/src',
    layers: ['values', 'api', 'runtime', 'state', 'requests', 'features', 'plugins', 'boot'],
    top: ['index.ts', 'index.test-d.ts', 'host.ts'],
  },
  {
    root: 'packages/world/src/internal',
    layers: [
      'settings.ts',
      'messages.ts',
      'deps.ts',
      'daytime.ts',
      'space',
      'tiled',
      'movement',
      'emotes.ts',
      'markers',
      'npcs',
      'things',
      'actions',
    ],
    top: ['simulation.ts', 'world.ts', 'instances.ts', 'reactions.ts'],
  },
  // As the lowest layer, a window has only what a plugin's client code has: other packages.
  {
    root: 'packages/web/src',
    layers: ['windows/*', 'kit', 'features/*', 'shell'],
    top: ['index.ts'],
  },
];

/**
 * The files of a layer, as a pattern.
 * @param {string} root
 * @param {string} layer
 * @param {string} [subfolder] The pattern that stands for `*`.
 * @returns {string}
 */
export function layerPattern(root, layer, subfolder = '[^/]+') {
  const end = layer.endsWith('.ts') ? '$' : '/';
  return `^${`${root}/${layer}`.split('*').map(literal).join(subfolder)}${end}`;
}
