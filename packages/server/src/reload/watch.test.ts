import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchTown } from './watch.ts';

const [SCRIPT, FOLLOWED] = ['town/plugins/jar/src/index.ts', 'elsewhere/rules.ts'];

test.each([
  [SCRIPT, false],
  [SCRIPT, true],
  [FOLLOWED, false],
  [FOLLOWED, true],
])('a save of %s is noticed (polling: %s)', async (saved, usePolling) => {
  const root = mkdtempSync(join(tmpdir(), 'applejack-watch-'));
  for (const name of [SCRIPT, FOLLOWED]) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), '');
  }
  const [onChange, onError] = [vi.fn(), vi.fn()];
  const watch = await watchTown(join(root, 'town'), onChange, onError, usePolling);
  onTestFinished(async () => {
    await watch.close();
    rmSync(root, { recursive: true });
  });
  watch.follow([join(root, FOLLOWED)]);

  // A followed file is watched a moment later, so the save is repeated.
  await vi.waitFor(
    () => {
      appendFileSync(join(root, saved), ';');
      expect(onChange).toHaveBeenCalled();
    },
    { timeout: 30_000 },
  );
  expect(onError).not.toHaveBeenCalled();
});
