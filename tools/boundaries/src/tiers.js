/** @import { Package } from './workspace.js' */

/** Each tier, lowest first, with the tiers that its source may import. */
export const TIERS = new Map([
  ['platform', []],
  ['mechanics', ['platform']],
  ['domain', ['platform', 'mechanics', 'domain']],
  ['systems', ['platform', 'mechanics', 'domain', 'systems']],
  ['client', ['platform', 'domain', 'client']],
  ['host', ['platform', 'mechanics', 'domain', 'host']],
  ['app', ['platform', 'mechanics', 'domain', 'systems', 'client', 'host', 'app']],
]);

/** The outside libraries that pure tiers may use. None is there to do I/O or to tell the time. */
export const PURE_LIBRARIES = [
  'fastest-levenshtein',
  'fflate',
  'intl-messageformat',
  'pure-rand',
  'saxes',
  'semver',
  'tinyqueue',
  'unhomoglyph',
  'zod',
];

/**
 * Whether a package must do without I/O, the wall clock, `Math.random` and raw timers.
 * @param {Package} member
 * @returns {boolean}
 */
export function isPure({ tier }) {
  return ['platform', 'mechanics', 'domain'].includes(tier);
}

/**
 * Whether a package is a module or a plugin, which have one shape.
 * @param {Package} member
 * @returns {boolean}
 */
export function isBootable({ tier }) {
  return tier === 'domain' || tier === 'systems';
}

/**
 * Whether the tiers let one package's source import another package.
 * @param {Package} from
 * @param {Package} to
 * @returns {boolean}
 */
export function tierAllows(from, to) {
  if (from.tier === 'host' && to.name === '@applejack/protocol') return true;
  return TIERS.get(from.tier)?.includes(to.tier) ?? false;
}

/**
 * What to do about a use of a tier that is out of reach.
 * @param {Package} from
 * @returns {string}
 */
export function tierMend({ tier }) {
  const allowed = [...(TIERS.get(tier) ?? []), ...(tier === 'host' ? ['@applejack/protocol'] : [])];
  return (
    `The ${tier} tier may import ${allowed.join(', ') || 'no other package'}. ` +
    'Move the code up, or offer a registry or an event that the higher package uses.'
  );
}
