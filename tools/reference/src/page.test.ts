import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REFERENCE_FILE, writeUp } from './page.ts';

test('docs/reference.md is what the code gives. If not, run pnpm reference', async () => {
  const page = await writeUp();
  expect(page).toMatch(/`economy.pay`<br>`Pay` \| `{ to, amount }`/);
  expect(readFileSync(REFERENCE_FILE, 'utf8')).toBe(page);
});
