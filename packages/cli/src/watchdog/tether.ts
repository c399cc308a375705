// Runs a program, and ends it when standard input closes, as it does however the parent ends.
import { spawn } from 'node:child_process';

const STOP_WAIT_MS = 5_000;

const [command = '', ...parameters] = process.argv.slice(2);
const child = spawn(command, parameters, { stdio: ['ignore', 'inherit', 'inherit'] });

function stop(): void {
  child.kill('SIGTERM');
  setTimeout(() => child.kill('SIGKILL'), STOP_WAIT_MS);
}

child.on('exit', (status) => process.exit(status ?? 1));
process.stdin.on('close', stop).resume();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
