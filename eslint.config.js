import js from '@eslint/js';
import boundaries from 'eslint-plugin-boundaries';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { codeGates } from './tools/boundaries/src/lint/code-gates.js';
import { tierPolicies } from './tools/boundaries/src/lint/tier-policies.js';
import { TEST_FILES, TILESETS, readWorkspace } from './tools/boundaries/src/workspace.js';

const root = import.meta.dirname;
const packages = readWorkspace(root);

export default defineConfig(
  globalIgnores(['{packages,plugins,tools}/*/dist/', '**/.turbo/', 'town/', 'bundle/', TILESETS]),
  { linterOptions: { noInlineConfig: true }, plugins: { boundaries } },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.{js,mjs,cjs}'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: globals.node },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    name: 'source',
    files: ['{packages,plugins,tools}/*/src/**/*.{ts,tsx,mts,cts}'],
    ignores: TEST_FILES,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { project: 'tools/boundaries/tsconfig.lint.json', tsconfigRootDir: root },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        {
          allowAny: false,
          allowBoolean: false,
          allowNever: false,
          allowNullish: false,
          allowNumber: true,
          allowRegExp: false,
        },
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    // In these two functions the caller names the type: that of a contract, or of a message's values.
    files: ['packages/core/src/values/unchecked-cast.ts', 'packages/core/src/values/phrases.ts'],
    rules: { '@typescript-eslint/no-unnecessary-type-parameters': 'off' },
  },
  tierPolicies(root, packages),
  codeGates(packages),
);
