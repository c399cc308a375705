// npm runs this when it installs the repository's git URL, and then keeps only `bundle`: the command
// with all that it needs. npm reads package.json first, so the versions there cannot be `catalog:`.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, install, root, tool } from './pnpm.js';

const isUnderNpm = process.env.npm_config_user_agent?.startsWith('npm/');
if (isUnderNpm) {
  install();
  build('build', '--filter=@applejack/cli...');
  rmSync(join(root, 'bundle'), { recursive: true, force: true });
  // npm leaves symbolic links out of a package, and can hang on hard ones.
  const withoutLinks = ['--node-linker=hoisted', '--package-import-method=copy'];
  tool('pnpm', '--filter=@applejack/cli', 'deploy', '--prod', ...withoutLinks, 'bundle');
}
