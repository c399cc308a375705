#!/usr/bin/env node
import { Command } from 'commander';
import { z } from 'zod';
import { killUnderLoad } from './kills.ts';

const Options = z.object({
  rounds: z.coerce.number().int().positive(),
  seed: z.coerce.number().int(),
  url: z.string().optional(),
});
const program = new Command('faults')
  .option('--rounds <number>', 'how many times to kill the server', '200')
  .option('--seed <number>', "decides the bots' actions and the moments of the kills", '1')
  .option('--url <url>', 'an empty PostgreSQL database to use in place of SQLite')
  .parse();

const tally = await killUnderLoad({ ...Options.parse(program.opts()), report: console.log });
console.log(`Nothing was lost, half done or done twice.`, tally);
