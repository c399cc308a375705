import { report } from '@applejack/plugin-host';
import { exitAfterOutput } from '../terminal.ts';
import { linkToParent } from './parent-link.ts';

linkToParent();
// The watcher starts while the rest is loading.
const { run } = await import('../index.ts');
const status = await run(process.argv.slice(2));
report({ type: 'done', status });
exitAfterOutput(status);
