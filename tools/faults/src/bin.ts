#!/usr/bin/env node
import { toError } from '@applejack/core/host';
import { InvalidArgumentError, program } from 'commander';
import { killUnderLoad } from './kills.ts';

function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 999999999.');
}

const options = program
  .name('npm run faults --')
  .description('Kills the real server under load, and checks that nothing was lost')
  .option('--rounds <count>', 'how many rounds of play to end with a kill', wholeNumber, 200)
  .option('--seed <number>', "decides the bots' actions and when the kills come", wholeNumber, 1)
  .option('--url <url>', 'an empty PostgreSQL database to use in place of SQLite')
  .parse()
  .opts<{ rounds: number; seed: number; url?: string }>();
const say = (line: string): void => void process.stdout.write(`${line}\n`);

try {
  const tally = await killUnderLoad({ ...options, report: say });
  say(`${tally.acknowledged} acknowledged actions: none lost, half done or done twice.`);
  say(`${tally.kills} kills, of which ${tally.inCheckpoint} left a checkpoint unfinished.`);
  say(
    `${tally.inMigration} cut a migration short, and ${tally.afterMigration} came just after one.`,
  );
  say(`${tally.retried} unanswered actions were sent again under their keys.`);
} catch (error) {
  process.stderr.write(`Seed ${options.seed} failed: ${toError(error).message}\n`);
  process.exitCode = 1;
}
