import { expect, test } from 'vitest';
import { ROOT, run, scratchFolder } from '../src/workspace.fixture.js';

test('a generated module passes its test and every gate', async () => {
  const clone = scratchFolder();
  await run(clone, 'git', 'clone', '--quiet', ROOT, '.');
  await run(clone, 'npm', 'run', 'new-module', 'street-lights');
  const inClone = (...parameters) => run(clone, 'npm', 'exec', '--no', '--', ...parameters);

  expect(await inClone('vitest', 'run', 'packages/street-lights', '--no-color')).toMatch(
    /Tests +2 passed/,
  );
  await inClone('tsc', '--project', 'packages/street-lights');
  await inClone('eslint', 'packages/street-lights');
  await inClone('prettier', '--check', 'packages/street-lights');
  await run(clone, 'npm', 'run', 'boundaries');

  await expect(run(clone, 'npm', 'run', 'new-module', 'street-lights')).rejects.toThrow(/exists/);
  await expect(run(clone, 'npm', 'run', 'new-module', '../up')).rejects.toThrow(/lowercase/);
});
