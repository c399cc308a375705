import { isPure } from '../tiers.js';
import { CODE, TEST_FILES } from '../workspace.js';
import { LOADER, PAGE_LOADER, noForeignCode } from './foreign-code.js';
import { purityRules } from './purity.js';

/** @import { Linter } from 'eslint' */
/** @import { Package } from '../workspace.js' */

/**
 * The gates on what code does, as ESLint rules named `applejack/…`. None needs type information.
 * @param {Package[]} packages
 * @returns {Linter.Config[]}
 */
export function codeGates(packages) {
  return [
    { plugins: { applejack: { rules: { ...purityRules, 'no-foreign-code': noForeignCode } } } },
    {
      files: packages.map(({ folder }) => `${folder}/**/*.${CODE}`),
      ignores: ['tools/**', LOADER, PAGE_LOADER],
      rules: { 'applejack/no-foreign-code': 'error' },
    },
    ...packages.filter(isPure).map(
      /** @returns {Linter.Config} */
      ({ folder }) => ({
        files: [`${folder}/src/**/*.${CODE}`],
        ignores: TEST_FILES,
        rules: Object.fromEntries(
          Object.keys(purityRules).map((name) => [`applejack/${name}`, 'error']),
        ),
      }),
    ),
  ];
}
