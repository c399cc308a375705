import { LAYERED, layerPattern } from './layers.js';
import {
  CLIENT_CODE,
  LIBRARIES,
  TESTS,
  anyPartOf,
  entryOf,
  inside,
  library,
  literal,
  sourceOf,
} from './patterns.js';
import { PURE_LIBRARIES, isBootable, isPure, tierAllows, tierMend } from './tiers.js';

/** The modules whose ports storage implements. */
const STORED = ['@applejack/accounts', '@applejack/travel'];

/** @import { IRegularForbiddenRuleType as Rule } from 'dependency-cruiser' */
/** @import { Layered } from './layers.js' */
/** @import { Package } from './workspace.js' */

/** An empty list of patterns would match every path. This keeps one from being empty. */
const NOTHING = '^$';

/**
 * @param {string} name
 * @param {Rule['from']} from
 * @param {Rule['to']} to
 * @param {string} mend
 * @returns {Rule[]}
 */
function forbid(name, from, to, mend) {
  // An empty list of patterns would match every path.
  if (from.path?.length === 0 || to.path?.length === 0) return [];
  return [{ name, severity: 'error', comment: mend, from, to }];
}

/**
 * Anything installed, or in the workspace, that is not among the names.
 * @param {string[]} names
 * @param {Package[]} packages
 * @returns {Rule['to']}
 */
function allBut(names, packages) {
  return {
    path: [LIBRARIES, ...packages.filter(({ name }) => !names.includes(name)).flatMap(anyPartOf)],
    pathNot: names.flatMap(library),
  };
}

/**
 * The rules that follow from one package.json. A rule's name ends with the package, since
 * dependency-cruiser finds a violation's comment by name.
 * @param {Package} member
 * @param {Package[]} packages
 * @returns {Rule[]}
 */
function rulesOf(member, packages) {
  const { name, folder, dependencies, peers, devDependencies, bundled, annexes } = member;
  const others = packages.filter((other) => other !== member);
  const source = { ...sourceOf(member), pathNot: [...TESTS, CLIENT_CODE] };
  const clientCode = { path: `(?=${inside(member)})${CLIENT_CODE}`, pathNot: TESTS };
  const forSource = [name, ...dependencies, ...peers, ...bundled];
  const forTests = [...forSource, ...devDependencies, '@applejack/testing', 'vitest'];
  const observed = others.filter(
    (other) =>
      isBootable(other) && peers.includes(other.name) && !dependencies.includes(other.name),
  );
  const plugins = others.filter(({ tier }) => tier === 'systems' && member.tier === 'domain');
  const barred = others.filter((other) => !tierAllows(member, other) && !plugins.includes(other));

  return [
    ...forbid(
      `no-undeclared:${name}`,
      source,
      allBut(forSource, packages),
      `Add it to dependencies in ${folder}/package.json, or drop the import.`,
    ),
    // The page supplies what client code imports, so a plugin needs it only for its types.
    ...forbid(
      `no-undeclared:${name}:client`,
      member.tier === 'systems' ? clientCode : { path: [] },
      allBut([...forSource, ...devDependencies], packages),
      `Add it to devDependencies in ${folder}/package.json, or drop the import.`,
    ),
    ...forbid(
      `no-undeclared:${name}:development`,
      {
        path: [`${inside(member)}(?!src/)`, `${inside(member)}.*${TESTS[0]}`],
        pathNot: annexes.map(inside).concat(NOTHING),
      },
      allBut(forTests, packages),
      `Add it to devDependencies in ${folder}/package.json, or drop the import.`,
    ),
    ...annexes.flatMap((annex) => [
      ...forbid(
        `no-undeclared:${annex.folder}`,
        { path: inside(annex) },
        allBut([...forSource, ...devDependencies, ...annex.dependencies], packages),
        `Add it to dependencies in ${annex.folder}/package.json, or drop the import.`,
      ),
      ...forbid(
        `no-unresolved:${annex.folder}`,
        { path: inside(annex) },
        {
          couldNotResolve: true,
          pathNot: annex.dependencies.map((each) => `^${literal(each)}(/|$)`).concat(NOTHING),
        },
        `Correct the path, or declare the package in ${annex.folder}/package.json.`,
      ),
    ]),
    ...forbid(
      `no-higher-tier:${name}`,
      source,
      { path: barred.flatMap(anyPartOf) },
      tierMend(member),
    ),
    ...forbid(
      `no-plugin-in-module:${name}`,
      source,
      { path: plugins.flatMap(anyPartOf) },
      'A module must work with no plugin. Offer a registry or an event that the plugin uses.',
    ),
    ...forbid(
      `peer-contract-only:${name}`,
      source,
      { path: isBootable(member) ? observed.flatMap((other) => entryOf(other, '.')) : [] },
      'Import its ./contract entry, or move it from peerDependencies to dependencies and depend on it.',
    ),
  ];
}

/**
 * @param {Package[]} packages
 * @returns {Rule[]}
 */
function internalsRules(packages) {
  const mend = 'Import the package by its name, and export what you need from one of its entries.';
  const own = { path: `^(${packages.map(({ folder }) => literal(folder)).join('|')})/` };
  const entries = packages.flatMap((member) =>
    [...member.entries.keys()].flatMap((key) => entryOf(member, key)),
  );
  const deep = packages.flatMap((member) => [inside(member), `^${literal(member.name)}/`]);
  return [
    ...forbid('no-internals', own, { path: deep, pathNot: ['^$1/', ...entries] }, mend),
    // Even a public entry is not to be reached by a path that leaves the package.
    ...forbid('no-internals:by-path', own, { pathNot: '^$1/', dependencyTypes: ['local'] }, mend),
  ];
}

/**
 * @param {Package[]} packages
 * @returns {Rule[]}
 */
function tierRules(packages) {
  /** @type {(test: (member: Package) => boolean) => Rule['from']} */
  const sources = (test) => ({
    path: packages.filter(test).map((member) => sourceOf(member).path),
    pathNot: TESTS,
  });
  /** @type {(name: string) => Package[]} */
  const named = (name) => packages.filter((member) => member.name === `@applejack/${name}`);
  const modules = packages.filter(({ tier }) => tier === 'domain');
  const storage = sources(({ name }) => name === '@applejack/storage');
  const storageMend =
    'Storage holds no game rule. Define a port in the module, and implement its type here.';

  return [
    ...forbid(
      'host-entry-for-hosts',
      sources(({ tier }) => !['platform', 'host', 'app'].includes(tier)),
      { path: named('core').flatMap((core) => entryOf(core, './host')) },
      'Import @applejack/core. Its ./host entry is for the host and app tiers, and for tests.',
    ),
    ...forbid(
      'client-contract-only',
      sources(({ tier }) => tier === 'client'),
      { path: modules.flatMap((member) => entryOf(member, '.')) },
      "Import the module's ./contract entry, which leaves the server's rules out of the browser.",
    ),
    ...forbid(
      'client-contract-only:plugin',
      { path: CLIENT_CODE, pathNot: TESTS },
      {
        path: packages.flatMap((member) => {
          if (isBootable(member)) return entryOf(member, '.');
          return ['platform', 'client'].includes(member.tier) ? [] : anyPartOf(member);
        }),
      },
      "Client code runs in a browser. Import a ./contract entry, or the client tier's packages.",
    ),
    ...forbid(
      'client-code-apart',
      { path: '^plugins/', pathNot: [...TESTS, CLIENT_CODE] },
      { path: CLIENT_CODE },
      'The server never runs client code. Move what both need into contract.ts or shared/.',
    ),
    ...forbid(
      'no-io:node',
      sources(isPure),
      { dependencyTypes: ['core'] },
      'This tier imports nothing from Node. Define a port, and have the host supply it.',
    ),
    ...forbid(
      'no-io:library',
      sources(isPure),
      { path: LIBRARIES, pathNot: PURE_LIBRARIES.flatMap(library) },
      'Define a port for the host to supply. If the library is pure, add it to PURE_LIBRARIES in tools/boundaries/src/tiers.js.',
    ),
    ...forbid(
      'no-rules-in-storage',
      storage,
      { path: modules.filter(({ name }) => !STORED.includes(name)).flatMap(anyPartOf) },
      storageMend,
    ),
    ...forbid(
      'no-rules-in-storage:values',
      storage,
      {
        path: modules.filter(({ name }) => STORED.includes(name)).flatMap(anyPartOf),
        dependencyTypesNot: ['type-only', 'type-import'],
      },
      `${storageMend} Use "import type".`,
    ),
    ...forbid(
      'gateway-sides-apart',
      { path: '^packages/gateway/src/(http|socket)/' },
      { path: '^packages/gateway/src/(http|socket)/', pathNot: '^packages/gateway/src/$1/' },
      'Move what both sides need up into packages/gateway/src.',
    ),
    ...forbid(
      'no-tests-in-source',
      sources(() => true),
      { path: TESTS, pathNot: LIBRARIES },
      'Tests and fixtures pass lighter gates. Move what the source needs into a source file.',
    ),
  ];
}

/**
 * @param {Layered} layered
 * @returns {Rule[]}
 */
function layerRules({ root, layers }) {
  return layers.flatMap((layer, index) => {
    const lower = layers.slice(0, index);
    return forbid(
      `layer-order:${root}/${layer}`,
      { path: layerPattern(root, layer, '([^/]+)'), pathNot: TESTS },
      {
        path: inside({ folder: root }),
        pathNot: [
          layerPattern(root, layer, '$1'),
          ...lower.map((each) => layerPattern(root, each)),
        ],
      },
      `In ${root}, ${layer} may import only ${['itself', ...lower].join(', ')}. ` +
        'Move what it needs down, or have a higher layer pass it in.',
    );
  });
}

/**
 * Every rule about what a file may import, for dependency-cruiser.
 * @param {Package[]} packages
 * @returns {Rule[]}
 */
export function importRules(packages) {
  const everywhere = { path: packages.map(inside) };
  return [
    ...internalsRules(packages),
    ...packages.flatMap((member) => rulesOf(member, packages)),
    ...tierRules(packages),
    ...LAYERED.flatMap(layerRules),
    ...forbid(
      'no-cycle',
      everywhere,
      { circular: true },
      'Move what these files share into a file that imports none of them.',
    ),
    ...forbid(
      'no-unresolved',
      {
        ...everywhere,
        pathNot: packages.flatMap(({ annexes }) => annexes.map(inside)).concat(NOTHING),
      },
      // Vitest has an alias for the test kit. Source that imports it is held by no-undeclared.
      { couldNotResolve: true, pathNot: '^@applejack/testing$' },
      'Correct the path, or declare the package in package.json and run npx pnpm install.',
    ),
  ];
}
