#!/usr/bin/env node
import { toError } from '@applejack/core/host';
import { hasPostgres, startCluster } from '@applejack/test-cluster/cluster';
import { InvalidArgumentError, program } from 'commander';
import { playEvening } from './evening/evening.ts';
import { describe, shortfalls } from './evening/verdict.ts';
import { killUnderLoad } from './kills.ts';
import { travelUnderFire } from './travel/journeys.ts';

const EVENING_BOTS = 50;

function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 to 999999999.');
}

const options = program
  .name('npm run faults --')
  .description(
    'Kills the real server under load, alone and as one of three worlds, then plays an evening of abuse and bad plugins',
  )
  .option(
    '--rounds <count>',
    'how many rounds of play to end with a kill; 0 for none',
    wholeNumber,
    200,
  )
  .option(
    '--travel-rounds <count>',
    'the same among three worlds, on a PostgreSQL of its own (default: --rounds)',
    wholeNumber,
  )
  .option(
    '--minutes <count>',
    "the length of the evening's main part; 0 for no evening",
    wholeNumber,
    10,
  )
  .option('--seed <number>', "decides the bots' actions and when the kills come", wholeNumber, 1)
  .option('--url <url>', 'an empty PostgreSQL database to use in place of SQLite')
  .parse()
  .opts<{ rounds: number; travelRounds?: number; minutes: number; seed: number; url?: string }>();
const say = (line: string): void => void process.stdout.write(`${line}\n`);

async function kills(): Promise<void> {
  const tally = await killUnderLoad({ ...options, report: say });
  say(`${tally.acknowledged} acknowledged actions: none lost, half done or done twice.`);
  say(`${tally.kills} kills, of which ${tally.inCheckpoint} left a checkpoint unfinished.`);
  say(
    `${tally.inMigration} cut a migration short, and ${tally.afterMigration} came just after one.`,
  );
  say(`${tally.retried} unanswered actions were sent again under their keys.`);
}

async function journeys(rounds: number): Promise<void> {
  if (!hasPostgres && options.travelRounds === undefined) {
    say('The rounds among three worlds were skipped, since PostgreSQL is not installed.');
    return;
  }
  const database = await startCluster();
  process.on('exit', () => database.remove());
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  const tally = await travelUnderFire({ rounds, seed: options.seed, database, report: say });
  say(`${tally.kills} kills and ${tally.restarts} restarts of the database, among three worlds.`);
  say(
    `${tally.arrivals} journeys arrived and ${tally.turnedBack} came home. ${tally.interrupted} were under way during a kill.`,
  );
  say(
    `With ${tally.trades} trades, all money and items match the bots' count, and each character is in one world.`,
  );
}

async function evening(): Promise<void> {
  const played = await playEvening({ ...options, bots: EVENING_BOTS, report: say });
  describe(played).forEach(say);
  const problems = shortfalls(played);
  if (problems.length) throw new Error(problems.join(' '));
}

try {
  if (options.rounds) await kills();
  const { travelRounds = options.rounds } = options;
  if (travelRounds) await journeys(travelRounds);
  if (options.minutes) await evening();
} catch (error) {
  process.stderr.write(`Seed ${options.seed} failed: ${toError(error).message}\n`);
  process.exit(1);
}
