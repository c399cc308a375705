import { inspect } from 'node:util';
import { commands } from './trials/commands.ts';
import { engine } from './trials/engine.ts';
import { journey } from './trials/journey.ts';
import { reload } from './trials/reload.ts';
import { restart } from './trials/restart.ts';
import { seedCitizens, seedCrash, seedPlainRows, seedStacks } from './trials/seeds.ts';
import { tick } from './trials/tick.ts';
import { wire } from './trials/wire.ts';
import { Task } from './task.ts';

const TRIALS: Readonly<Record<string, (task: Task) => Promise<unknown>>> = {
  commands,
  crowd: tick,
  engine,
  journey,
  recover: restart,
  reload,
  restart,
  'seed-citizens': seedCitizens,
  'seed-crash': seedCrash,
  'seed-plain-rows': seedPlainRows,
  'seed-stacks': seedStacks,
  tick,
  wire,
};

const task = Task.parse(JSON.parse(process.argv[2] ?? ''));
const trial = TRIALS[task.name];
if (!trial) throw new Error(`There is no trial called ${task.name}.`);
process.on('disconnect', () => process.exit());
try {
  process.send?.((await trial(task)) ?? 'done');
} catch (error) {
  // A town that is being served survives an uncaught error, and the benchmark would wait for ever.
  process.stderr.write(`${inspect(error)}\n`);
  process.exit(1);
}
