import { tierAllows, tierMend } from '../tiers.js';
import { CODE, SOURCE_CONDITION, TEST_FILES } from '../workspace.js';

/** @import { Linter } from 'eslint' */
/** @import { Package } from '../workspace.js' */

const INTERNALS = "no-internals: {{ dependency.source }} is not another package's public entry.";
const MEND = 'Import the package by its name, and export what you need from an entry.';

/**
 * @param {object[]} policies
 * @returns {Linter.RulesRecord}
 */
function enforce(policies) {
  return {
    'boundaries/dependencies': ['error', { default: 'allow', checkAllOrigins: true, policies }],
  };
}

/**
 * Has eslint-plugin-boundaries show an import of a higher tier, or of internals, in the editor.
 * @param {string} root
 * @param {Package[]} packages
 * @returns {Linter.Config[]}
 */
export function tierPolicies(root, packages) {
  const internals = [
    {
      disallow: { to: { element: { type: '*' }, module: { origin: 'local' } } },
      message: `${INTERNALS} ${MEND}`,
    },
    // An exports map leaves a deep import unresolved, so only its text can be matched.
    {
      disallow: { dependency: { source: packages.map(({ name }) => `${name}/**`) } },
      message: `${INTERNALS} ${MEND}`,
    },
    {
      allow: {
        dependency: {
          source: packages.flatMap(({ name, entries }) =>
            [...entries.keys()].map((key) => name + key.slice(1)),
          ),
        },
      },
    },
  ];

  return [
    {
      files: packages.map(({ folder }) => `${folder}/**/*.${CODE}`),
      settings: {
        'boundaries/root-path': root,
        'boundaries/elements': packages.map(({ folder, tier }) => ({
          type: tier || 'unknown',
          pattern: folder,
          partialMatch: false,
        })),
        'import/resolver': {
          typescript: { conditionNames: [SOURCE_CONDITION, 'types', 'import', 'node', 'default'] },
        },
      },
      rules: enforce(internals),
    },
    ...packages.flatMap((from) => {
      const barred = packages.filter((to) => to !== from && !tierAllows(from, to));
      if (barred.length === 0) return [];
      const tiers = {
        disallow: { dependency: { source: barred.flatMap(({ name }) => [name, `${name}/**`]) } },
        message: `no-higher-tier: {{ dependency.source }} is out of reach. ${tierMend(from)}`,
      };
      const files = [`${from.folder}/src/**/*.${CODE}`];
      const ignores = [...TEST_FILES, 'plugins/*/src/client{.*,/**}'];
      return [{ files, ignores, rules: enforce([...internals, tiers]) }];
    }),
  ];
}
