#!/usr/bin/env node
import { url as inspectorUrl } from 'node:inspector';
import { exitAfterOutput } from './terminal.ts';
import { supervise } from './watchdog/supervise.ts';

const parameters = process.argv.slice(2);
if (inspectorUrl()) {
  // The debugger is attached to this process, and a breakpoint is no hang.
  const { run } = await import('./index.ts');
  exitAfterOutput(await run(parameters));
} else {
  const ending = await supervise(parameters);
  if (typeof ending === 'number') process.exit(ending);
  process.kill(process.pid, ending);
}
