import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REFERENCE_FILE, writeUp } from './page.ts';

test('docs/reference.md is what the code gives. If not, run npm run reference', async () => {
  const page = await writeUp();
  expect(page).toMatch(/`economy.pay`<br>`Pay` \| `{ to, amount }`/);
  expect(readFileSync(REFERENCE_FILE, 'utf8')).toBe(page);
});

test('everything in the reference has a meaning, from its doc comment or its description', () => {
  const tables = readFileSync(REFERENCE_FILE, 'utf8').match(/^\|.* Meaning \|\n(\|.*\n)+/gm) ?? [];
  expect(tables.length).toBeGreaterThan(50);
  expect(tables.flatMap((table) => table.match(/^.*\| +\|$/gm) ?? [])).toEqual([]);
});
