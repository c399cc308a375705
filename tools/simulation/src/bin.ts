#!/usr/bin/env node
import { randomInt } from 'node:crypto';
import { toError } from '@applejack/core/host';
import { InvalidArgumentError, program } from 'commander';
import { simulate } from './simulate.ts';

const PROGRESS_EVERY_MS = 10_000;

function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 999999999.');
}

const options = program
  .name('npm run simulate --')
  .description('Seeded bots play the starter town while its storage and plugins fail')
  .option('--actions <count>', 'how many commands to send', wholeNumber, 20_000)
  .option('--seed <number>', 'the run to replay (default: a new one)', wholeNumber)
  .option('--mishap-every <count>', 'the mean number of actions between mishaps', wholeNumber, 500)
  .parse()
  .opts<{ actions: number; seed?: number; mishapEvery: number }>();
const { seed = randomInt(1, 1_000_000_000) } = options;
const say = (line: string): void => void process.stdout.write(`${line}\n`);
const seconds = (): number => Math.round(performance.now() / 1000);
let shownAtMs = 0;

function onProgress(actionCount: number): void {
  if (performance.now() - shownAtMs < PROGRESS_EVERY_MS) return;
  shownAtMs = performance.now();
  const megabytes = Math.round(process.memoryUsage().heapUsed / 1e6);
  say(`${actionCount} of ${options.actions} actions, ${seconds()} s, ${megabytes} MB of heap`);
}

// An interrupt ends the run at its next check, with the counts so far.
let isInterrupted = false;
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (isInterrupted = true));
const isEnough = (): boolean => isInterrupted;

say(`Seed ${seed}`);
try {
  const { actionCount, tally } = await simulate({ ...options, seed, onProgress, isEnough });
  const { user, system } = process.cpuUsage();
  say(`Every check held for ${actionCount} actions, of which ${tally.successCount} succeeded.`);
  say(`It took ${seconds()} s, with ${Math.round((user + system) / 1e6)} s of CPU.`);
  say(
    `${tally.commands.size - tally.unplayed.size} of ${tally.commands.size} commands succeeded at least once.`,
  );
  for (const [mishap, count] of Object.entries(tally.mishaps)) say(`${count} ${mishap}`);
  for (const [command, codes] of tally.unplayed)
    say(`${command} never succeeded: ${[...codes].join(', ')}`);
} catch (error) {
  process.stderr.write(`${toError(error).message}\n`);
  process.exitCode = 1;
}
