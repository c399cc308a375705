import { build, install, tool } from './pnpm.js';

install();
// Some tests run the built command, and one compiles a plugin against the packed types.
build('build', 'declarations');
tool('vitest', 'run', ...process.argv.slice(2));
