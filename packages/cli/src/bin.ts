#!/usr/bin/env node
import { run } from './index.ts';

const status = await run(process.argv.slice(2));
// A plugin may have left a socket or a timer open, so the process is ended once its output is out.
process.stderr.write('', () => process.stdout.write('', () => process.exit(status)));
