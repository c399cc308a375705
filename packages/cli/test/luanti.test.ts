import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applejack, scratchFolder } from './town.fixture.ts';

// The tests that run Luanti are in ../luanti.
test.each([
  [['--luanti-server', 'no-such-luanti'], 'apt install luanti-server'],
  [['--luanti-host', 'example.invalid'], 'Give an IP address'],
  [['--luanti-port', '0'], 'from 1 to 65535'],
])('luanti %s is refused before the town is touched', async (flags, message) => {
  const folder = scratchFolder();
  const { status, output } = await applejack('luanti', folder, ...flags);
  expect([status, existsSync(join(folder, 'data'))]).toEqual([1, false]);
  expect(output).toContain(message);
});
