import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { hasPostgres } from '@applejack/test-cluster/cluster';
import { Command, InvalidArgumentError } from 'commander';
import { Bench } from './bench.ts';
import type { Case } from './case.ts';
import { CASES } from './cases.ts';
import { compare } from './compare.ts';
import { installPeers } from './install-peers.ts';
import { asJson, asTable, type Result } from './report.ts';

function parseCases(text: string): Case[] {
  return text.split(',').map((id) => {
    const found = CASES.find((each) => each.id === id);
    if (found) return found;
    throw new InvalidArgumentError(`The cases are ${CASES.map((each) => each.id).join(', ')}.`);
  });
}

function parseSize(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It is a whole number above 0.');
}

const options = new Command('npm run bench --')
  .description('Measure Applejack beside its peers')
  .option('--quick', 'one short round, at a tenth of the size, against the main peers only')
  .option('--once', 'one round, at full size only')
  .option('--size <count>', 'one round, at this size only', parseSize)
  .option('--json', 'print one object, by case')
  .option('--only <ids>', 'cases, joined with commas', parseCases)
  .option('--profile <dir>', "write CPU profiles of Applejack's main thread, which slows it")
  .option('--seeds <dir>', 'keep the seeded towns here for the next run')
  .parse()
  .opts<{
    quick?: true;
    once?: true;
    size?: number;
    json?: true;
    only?: Case[];
    profile?: string;
    seeds?: string;
  }>();

for (const { id, size, counts } of options.only ?? CASES) {
  const least = Math.round(size / 10);
  if (options.size === undefined || options.size >= least) continue;
  process.stderr.write(`The case ${id} needs a size of ${least} or more. It counts ${counts}.\n`);
  process.exit(1);
}

installPeers();
const scratch = mkdtempSync(join(tmpdir(), 'applejack-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const profiles = options.profile && resolve(options.profile);
if (profiles) mkdirSync(profiles, { recursive: true });
const seeds = resolve(options.seeds ?? scratch);
const bench = new Bench({ scratch, seeds, profiles, durationMs: options.quick ? 800 : 2000 });

const results: Result[] = [];
const output = options.json ? process.stderr : process.stdout;
output.write(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}\n`);
for (const whole of options.only ?? CASES) {
  if (whole.needsPostgres && !hasPostgres && !options.only) {
    output.write(`\n${whole.id}: skipped, since PostgreSQL is not installed\n`);
    continue;
  }
  const subject = options.quick ? { ...whole, baselines: [] } : whole;
  const isBrief = options.quick ?? options.once ?? (options.size ? true : undefined);
  const rounds = (isBrief ?? subject.isSingleRound) ? 1 : 3;
  const main = await compare(
    bench,
    subject,
    options.size ?? Math.round(subject.size / (options.quick ? 10 : 1)),
    rounds,
  );
  const tenth = isBrief
    ? undefined
    : await compare(bench, subject, Math.round(subject.size / 10), rounds);
  results.push({ subject, main, tenth });
  output.write(`\n${asTable({ subject, main, tenth })}\n`);
}
if (options.json) process.stdout.write(`${asJson(results)}\n`);
