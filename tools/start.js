import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, install, root } from './pnpm.js';

install();
build('build', '--filter=@applejack/cli...');

// The server runs in this process, so that a signal reaches it directly.
const { run } = await import('../packages/cli/dist/index.js');
const town = join(root, 'town');
const status =
  (existsSync(town) ? 0 : await run(['init', town])) ||
  (await run(['start', town, ...process.argv.slice(2)]));
process.exit(status);
