import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The guard lets no payment of this amount through, and no sign-up under this name. */
export const FORBIDDEN_AMOUNT = 13;
export const FORBIDDEN_NAME = 'gatecrasher';

const HEAD = `
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { SigningUp } from '@applejack/accounts/contract';
import { Clock, CommandGates, Commands, EventBus, Plugin, Registries, defineCommand } from '@applejack/core';
import { MoneyMoved, MovingMoney } from '@applejack/economy/contract';
import { z } from 'zod';
const boom = () => { throw new Error('A planted bug.'); };`;

/** `stage` is the body of its `initialize`. */
export function savePlugin(
  folder: string,
  id: string,
  version: number,
  stage: string,
): Promise<void> {
  const source = `${HEAD}
export default class extends Plugin {
  manifest = { id: '${id}', displayName: '${id}', version: '1.0.${version}', author: 'Applejack', requiresFrameworkVersion: '*' };
  async initialize(services) {
    const [clock, commands, events, registries] = [Clock, Commands, EventBus, Registries].map((each) => services.getRequiredService(each));
    const handle = (run) => commands.handle(defineCommand({ name: '${id}.run', description: 'Run', actor: 'any', output: z.unknown() }), run);
    ${stage}
  }
}`;
  return writeFile(join(folder, 'plugins', `${id}.js`), source);
}

/** A guard that is slow to start. It does not ask for `onError: 'cancel'`, which would make this easier. */
export const guardStage = (startMs: number): string => `
    await new Promise((resolve) => setTimeout(resolve, ${startMs}));
    events.subscribe(MovingMoney, ({ amount, reason, cancel }) => amount === ${FORBIDDEN_AMOUNT} && reason === 'economy.pay' && cancel('Unlucky.'));
    events.subscribe(SigningUp, ({ name, cancel }) => name === '${FORBIDDEN_NAME}' && cancel('Members only.'));`;

/** Answers with the megabytes that are live after a full collection, on the heap and in buffers. */
export const GAUGE_STAGE = `
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    handle(() => (collect(), (getHeapStatistics().used_heap_size + process.memoryUsage().arrayBuffers) / 1e6));`;

/** These stop the server when `rogue.run` is sent. */
export const FATAL_STAGES: Readonly<Record<string, string>> = {
  'loops in a handler': 'handle(() => { for (;;); });',
  'exits in a timer': 'handle(() => void clock.after(1, () => process.exit(0)));',
  'allocates without end':
    'handle(() => { for (const kept = []; ; ) kept.push(new Array(100_000).fill(0)); });',
};

/** These fail the players' actions until the plugin is quarantined. */
export const FAULTY_STAGES: Readonly<Record<string, string>> = {
  'throws in an atomic subscriber': "events.subscribe(MoneyMoved, boom, { delivery: 'atomic' });",
  'throws in a gate':
    "registries.open(CommandGates).add(({ kind }) => kind === 'player' && boom());",
};

export const THROWING_TIMER_STAGE = 'clock.every(5, boom);';
