import { TIERS, isBootable, tierAllows, tierMend } from '../tiers.js';
import { SOURCE_CONDITION } from '../workspace.js';

/** @import { Finding, Outcome } from '../finding.js' */
/** @import { Package } from '../workspace.js' */
/** @typedef {Omit<Finding, 'file'>} Fault */

const MODULE_ENTRIES = new Map([
  ['.', 'index'],
  ['./contract', 'contract'],
]);

/**
 * @param {Package} member
 * @returns {Fault[]}
 */
function tierFaults({ folder, tier }) {
  const rule = 'tier-named';
  if (!TIERS.has(tier)) {
    const mend = `Set applejack.tier to one of ${[...TIERS.keys()].join(', ')}.`;
    return [{ rule, problem: tier ? `"${tier}" is not a tier.` : 'It names no tier.', mend }];
  }
  if (folder.startsWith('plugins/') === (tier === 'systems')) return [];
  const mend = 'Use the systems tier for a package under plugins/, and for no other.';
  return [{ rule, problem: `The ${tier} tier does not belong in this folder.`, mend }];
}

/**
 * @param {Package} member
 * @param {Package[]} packages
 * @returns {Fault[]}
 */
function dependencyFaults(member, packages) {
  const declared = [...member.dependencies, ...member.peers];
  // The server installs the bundled plugins, and loads them as it does a town's. It still may not import them.
  /** @type {(other: Package) => boolean} */
  const isShipped = ({ tier }) => member.name === '@applejack/server' && tier === 'systems';
  return packages
    .filter((other) => !isShipped(other))
    .filter((other) => declared.includes(other.name) && !tierAllows(member, other))
    .map(({ name, tier }) => ({
      rule: 'no-higher-tier',
      problem: `It depends on ${name}, of the ${tier} tier.`,
      mend: tierMend(member),
    }));
}

/**
 * The files that an exports map's value can lead to, under any condition.
 * @param {unknown} target
 * @returns {string[]}
 */
function targetsOf(target) {
  return typeof target === 'string' ? [target] : Object.values(target ?? {}).flatMap(targetsOf);
}

/**
 * @param {Package} member
 * @param {string} key
 * @param {string} target
 * @returns {boolean}
 */
function isNarrow(member, key, target) {
  if (!isBootable(member)) return !/\*|\/internal\//.test(key + target);
  const stem = MODULE_ENTRIES.get(key);
  const allowed = [`./src/${stem}.ts`, `./dist/${stem}.js`, `./dist/${stem}.d.ts`];
  return stem !== undefined && allowed.includes(target);
}

/**
 * @param {Package} member
 * @returns {Fault[]}
 */
function exportsFaults(member) {
  // Nothing imports a tool.
  if (member.exports === undefined && member.folder.startsWith('tools/')) return [];
  const maps = { exports: member.exports, 'publishConfig.exports': member.publishedExports };
  const wide = Object.entries(maps).flatMap(([field, map]) =>
    Object.entries(typeof map === 'string' ? { '.': map } : (map ?? {}))
      .filter(([key, value]) => targetsOf(value).some((target) => !isNarrow(member, key, target)))
      .map(([key]) => `"${key}" in ${field} opens more than a public entry.`),
  );
  const missing = (isBootable(member) ? [...MODULE_ENTRIES.keys()] : ['.'])
    .filter((key) => !member.entries.has(key))
    .map((key) => `exports has no "${key}" with the ${SOURCE_CONDITION} condition.`);
  const mend = isBootable(member)
    ? 'Export "." from src/index.ts and "./contract" from src/contract.ts, and nothing else.'
    : 'List each entry by name, with no wildcard and nothing from an internal folder.';
  return [...wide, ...missing].map((problem) => ({ rule: 'exports-map', problem, mend }));
}

/**
 * Looks for the shortest way back to a package. Turbo follows devDependencies, so they count.
 * @param {Package} member
 * @param {Package[]} packages
 * @returns {Fault[]}
 */
function cycleFaults(member, packages) {
  const routes = new Map([[member, member.name]]);
  for (const [{ dependencies, peers, devDependencies }, route] of routes) {
    const names = [...dependencies, ...peers, ...devDependencies];
    if (names.includes(member.name)) {
      const problem = `It depends on itself: ${route} → ${member.name}.`;
      const mend = 'Drop one edge: let the lower package own a registry that the higher one fills.';
      return [{ rule: 'no-cycle', problem, mend }];
    }
    for (const next of packages) {
      if (names.includes(next.name) && !routes.has(next)) {
        routes.set(next, `${route} → ${next.name}`);
      }
    }
  }
  return [];
}

/**
 * Checks what each package.json says, whatever the code does.
 * @param {Package[]} packages
 * @returns {Outcome}
 */
export function checkManifests(packages) {
  const findings = packages.flatMap((member) =>
    [
      ...tierFaults(member),
      ...dependencyFaults(member, packages),
      ...exportsFaults(member),
      ...cycleFaults(member, packages),
    ].map((fault) => ({ file: `${member.folder}/package.json`, ...fault })),
  );
  return { checked: packages.length, findings };
}
