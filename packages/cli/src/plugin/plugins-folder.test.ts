import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { replace, withStaging } from './plugins-folder.ts';

test('a plugin stays when its new version cannot be moved into place', async () => {
  const town = mkdtempSync(join(tmpdir(), 'applejack-staging-'));
  onTestFinished(() => rmSync(town, { recursive: true }));
  const target = join(town, 'plugins', 'jar.ts');
  const upgrade = withStaging(town, (staging) => {
    writeFileSync(target, 'the old one');
    return replace(target, join(staging, 'absent'), join(staging, 'replaced'));
  });
  await expect(upgrade).rejects.toThrow('absent cannot be moved');
  expect(readFileSync(target, 'utf8')).toBe('the old one');
});
