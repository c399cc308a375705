import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { lawful } from './lawful.fixture.js';
import { Sandbox } from './sandbox.fixture.js';

const typed = (name) => `@typescript-eslint/${name}`;
const BOUNDARIES = 'boundaries/dependencies';

const plants = [
  ['return.ts', typed('explicit-function-return-type'), 'export function one() { return 1; }'],
  ['any.ts', typed('no-explicit-any'), 'export const one: any = 1;'],
  ['cast.ts', typed('consistent-type-assertions'), 'export const one = 1 as number;'],
  ['bang.ts', typed('no-non-null-assertion'), 'export const one = [1][0]!;'],
  ['floating.ts', typed('no-floating-promises'), 'Promise.resolve();'],
  ['ignore.ts', typed('ban-ts-comment'), '// @ts-ignore\nexport {};'],
  ['disabled.ts', typed('no-explicit-any'), '/* eslint-disable */ export const one: any = 1;'],
  ['unused.test.ts', typed('no-unused-vars'), 'const one = 1;'],
  ['unused.fixture.ts', typed('no-unused-vars'), 'const one = 1;'],
  ['plain.js', 'no-undef', 'missing();'],
  ['clock.ts', 'applejack/no-wall-clock', 'Date.now();'],
  ['tier.ts', BOUNDARIES, `import '@applejack/server';`],
  ['deep.ts', BOUNDARIES, `import '@applejack/accounts/src/internal/secret.ts';`],
  ['relative.ts', BOUNDARIES, `import '../../accounts/src/internal/secret.ts';`],
  ['internal/far.ts', BOUNDARIES, `import '../../../accounts/src/internal/secret.ts';`],
];

const allowed = {
  'constant.ts': 'export const sizes = [1, 2] as const;',
  'internal/near.ts': `import '../contract.ts';\nimport '@applejack/accounts/contract';`,
  'untyped.test.ts': `import '@applejack/server';\nexport function one() { Promise.resolve(); }`,
};

describe('the linter', () => {
  const folder = 'packages/bank/src';
  let sandbox, results;
  const rulesBrokenBy = (file) =>
    results
      .find(({ filePath }) => filePath === join(sandbox.root, folder, file))
      .messages.map(({ ruleId }) => ruleId);

  beforeAll(() => {
    const files = [...plants.map(([file, , text]) => [file, text]), ...Object.entries(allowed)];
    sandbox = new Sandbox(
      ...lawful,
      ...files.map(([file, text]) => ({ [`${folder}/${file}`]: text })),
    );
    const { stdout, stderr } = sandbox.node(
      'node_modules/eslint/bin/eslint.js',
      '-f',
      'json',
      folder,
    );
    expect(stderr).toBe('');
    results = JSON.parse(stdout);
  }, 180_000);
  afterAll(() => sandbox?.remove());

  it.each(plants)('fails %s by %s', (file, rule) => {
    expect(rulesBrokenBy(file)).toContain(rule);
  });

  it.each(Object.keys(allowed))('passes %s', (file) => {
    expect(rulesBrokenBy(file)).toEqual([]);
  });
});
