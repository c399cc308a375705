import { z } from 'zod';
import { CLIENTS, ENGINE, type Bench, type Trial } from './bench.ts';
import type { Child } from './child.ts';
import { Sample } from './task.ts';

/** How one client connects. A server's first message is a list of these. */
export const Ticket = z.object({
  url: z.string(),
  token: z.string().optional(),
  /** The bytes to answer the server's first message with. */
  acknowledgement: z.array(z.int()).optional(),
  /** Whom to pay. */
  to: z.string().optional(),
});
export type Ticket = z.output<typeof Ticket>;

const Paid = z.object({ sample: Sample, paid: z.array(z.int()) });
const Ticked = z.object({
  ticks: z.int(),
  elapsedMs: z.number(),
  cpuMs: z.number(),
  inSight: z.number(),
});
const Carried = z.object({
  sample: z.record(z.string(), z.number()),
  expected: z.array(z.unknown()),
});
const Received = z.object({ bytes: z.int(), fewestFrames: z.int() });

/** Every side's server has the same clients, in a process of their own. */
function withClients<T>(
  bench: Bench,
  trial: Trial,
  name: 'pay' | 'listen',
  use: (server: Child, clients: Child) => Promise<T>,
): Promise<T> {
  return bench.with(trial, (server) =>
    bench.with({ script: CLIENTS, name, size: trial.size }, async (clients) => {
      const [tickets] = await Promise.all([server.next(), clients.next()]);
      await clients.ask(z.array(Ticket).parse(tickets));
      return use(server, clients);
    }),
  );
}

export function measureWire(bench: Bench, trial: Trial): Promise<Sample> {
  return withClients(bench, trial, 'pay', async (server, clients) => {
    await server.ask('start');
    const { sample, paid } = Paid.parse(await clients.ask('start'));
    // The server checks its balances against what the clients were told.
    await server.ask(paid);
    return sample;
  });
}

export function measureTicks(bench: Bench, trial: Trial): Promise<Sample> {
  return withClients(bench, trial, 'listen', async (server, clients) => {
    await server.ask('warm up');
    await clients.ask('start');
    const { ticks, elapsedMs, cpuMs, inSight } = Ticked.parse(await server.ask('start'));
    const { bytes, fewestFrames } = Received.parse(await clients.ask('stop'));
    // In a crowd, Applejack sends each client every fourth tick.
    if (fewestFrames < ticks / (trial.name === 'crowd' ? 8 : 2))
      throw new Error(`A client received only ${fewestFrames} frames in ${ticks} ticks.`);
    return {
      value: cpuMs / ticks,
      bytesEachTick: bytes / ticks,
      ticksEachSecond: (ticks / elapsedMs) * 1000,
      fewestFramesEachSecond: (fewestFrames / elapsedMs) * 1000,
      inSight,
    };
  });
}

export function measureEngine(bench: Bench, trial: Trial): Promise<Sample> {
  return bench.with(trial, (server) =>
    bench.with({ script: ENGINE, name: 'engine-side', size: trial.size }, async (engine) => {
      const [access] = await Promise.all([server.next(), engine.next()]);
      await engine.ask(z.looseObject({}).parse(access));
      await server.ask('start');
      const { sample, expected } = Carried.parse(await engine.ask('start'));
      return { ...sample, ...Sample.parse(await server.ask(expected)) };
    }),
  );
}
