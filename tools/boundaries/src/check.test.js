import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { lawful } from './lawful.fixture.js';
import { plants } from './plants.fixture.js';
import { Sandbox, findingsIn, gameModule } from './sandbox.fixture.js';

const RUN_TIMEOUT_MS = 180_000;

describe('npm run boundaries', () => {
  const newcomer = gameModule('newcomer', {
    files: { 'rules.ts': `import '@applejack/items';\nexport const luck = Math.random();` },
  });
  const intruder = { 'packages/bank/src/intruder.ts': `import '../../newcomer/src/module.ts';` };
  let sandbox, before, after, findings;

  beforeAll(() => {
    sandbox = new Sandbox(...lawful);
    before = sandbox.run('boundaries');
    sandbox.write(newcomer, intruder, ...plants.map(({ files }) => files));
    after = sandbox.run('boundaries');
    findings = findingsIn(after.stdout);
  }, RUN_TIMEOUT_MS);
  afterAll(() => sandbox?.remove());

  it('passes a lawful workspace, having looked at it', () => {
    expect(findingsIn(before.stdout)).toEqual([]);
    expect(before).toMatchObject({ status: 0, stderr: '' });
    const summary =
      /^Checked 18 package.json files, 8 modules and plugins, 3 layered folders, [1-9]\d* tables, (\d+) files' imports, \1 files' code. Violations: 0.\n$/;
    expect(before.stdout).toMatch(summary);
    const written = lawful.flatMap(Object.keys).filter((file) => file.includes('/src/'));
    expect(Number(summary.exec(before.stdout)[1])).toBeGreaterThan(written.length);
  });

  it('fails with a file, a rule and a mend for every violation', () => {
    expect(after).toMatchObject({ status: 1, stderr: '' });
    expect(after.stdout).toContain(`Violations: ${findings.length}.`);
  });

  it.each(plants.map(({ rule, what, file }) => [rule, what, file]))(
    '%s catches %s',
    (rule, _what, file) => {
      expect(findings.filter((found) => found.file === file).map((found) => found.rule)).toContain(
        rule,
      );
    },
  );

  it('covers a new package with no edit to the gates', () => {
    const file = 'packages/newcomer/src/rules.ts';
    expect(findings.filter((found) => (found.file + found.problem).includes('newcomer'))).toEqual([
      expect.objectContaining({ file: 'packages/bank/src/intruder.ts', rule: 'no-internals' }),
      expect.objectContaining({ file: 'packages/bank/src/intruder.ts', rule: 'no-undeclared' }),
      {
        file,
        rule: 'no-undeclared',
        problem: 'It imports @applejack/items.',
        mend: 'Add it to dependencies in packages/newcomer/package.json, or drop the import.',
      },
      expect.objectContaining({ file, line: '2', rule: 'no-unseeded-random' }),
    ]);
  });

  it.each([
    ['a broken package.json', 'packages/bank/package.json', '{', /^packages\/bank\/package.json/],
    ['a workspace with nothing in it', 'pnpm-workspace.yaml', 'packages: []', /^No code was found/],
  ])('refuses %s, with no stack trace', (_what, file, text, message) => {
    const broken = new Sandbox({ [file]: text });
    onTestFinished(() => broken.remove());
    const { status, stderr } = broken.run('boundaries');
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
