import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@applejack/client';
import { z } from 'zod';
import { seededDice } from '../dice.ts';
import { ADMIN_TOKEN, ServerProcess, applejack } from '../server-process.ts';
import { makeTown } from '../witness.ts';
import { Citizens } from './citizens.ts';
import { Mishaps } from './mishaps.ts';
import { PestThread } from './pest-thread.ts';
import { GAUGE_STAGE, guardStage, savePlugin } from './plugins.ts';

export interface EveningOptions {
  /** An even number. */
  readonly bots: number;
  /** How long the part lasts in which the server is not restarted. */
  readonly minutes: number;
  readonly seed: number;
  /** Of a PostgreSQL database. */
  readonly url?: string;
  readonly report?: (line: string) => void;
}

export interface Waits {
  readonly p50Ms: number;
  readonly p99Ms: number;
}

export interface Evening {
  readonly payments: number;
  /** Payments and sign-ups that the guard had to refuse. */
  readonly forbidden: number;
  readonly pestRequests: number;
  readonly reloads: number;
  readonly quarantines: number;
  readonly pausesMs: readonly number[];
  /** For the bots' answers, while no plugin misbehaves. */
  readonly waits: { readonly alone: Waits; readonly withPest: Waits };
  /** What is live in the server after each round of the part with no restart. */
  readonly megabytes: readonly number[];
  readonly logBytes: number;
}

/** Plays an evening beside one abusive client and several bad plugins. Throws if a guard is passed or an action is lost. */
export async function playEvening({
  bots,
  minutes,
  seed,
  url,
  report = (): void => undefined,
}: EveningOptions): Promise<Evening> {
  const folder = await makeTown({ url, world: 'evening' }, 'default limits');
  await savePlugin(folder, 'guard', 0, guardStage(0));
  await savePlugin(folder, 'gauge', 0, GAUGE_STAGE);
  const server = new ServerProcess(folder);
  const over = new AbortController();
  let citizens: Citizens | undefined;
  let pest: PestThread | undefined;
  try {
    const admin = new Client({ url: await server.url(), token: ADMIN_TOKEN });
    const town = (citizens = new Citizens(await server.url(), seededDice(seed)));
    await town.enter(bots);
    const mishaps = new Mishaps(folder, admin, town, report);
    const sampleWaits = async (): Promise<Waits> => {
      town.waitsMs.length = 0;
      await sleep(Math.min(30_000, minutes * 6000));
      const sorted = town.waitsMs.toSorted((a, b) => a - b);
      const at = (share: number): number => sorted[Math.floor(sorted.length * share)] ?? NaN;
      return { p50Ms: at(0.5), p99Ms: at(0.99) };
    };

    const megabytes: number[] = [];
    const direct = async (): Promise<Evening['waits']> => {
      const alone = await sampleWaits();
      pest = new PestThread(await server.url(), town.all[0]?.characterId ?? '');
      await pest.started;
      const withPest = await sampleWaits();
      await mishaps.stopTheServer();
      const endMs = performance.now() + minutes * 60_000;
      do {
        await mishaps.botherTheServer();
        megabytes.push(z.number().parse(await admin.run('gauge.run')));
        report(`${town.paymentCount} payments, and ${megabytes.at(-1)?.toFixed(1) ?? ''} MB live`);
      } while (performance.now() < endMs && !over.signal.aborted);
      over.abort();
      return { alone, withPest };
    };
    const [waits] = await Promise.all([direct(), town.play(over.signal)]);
    const pestRequests = (await pest?.finish()) ?? 0;

    if (town.problems.length) throw new Error([...new Set(town.problems)].join('\n'));
    await town.check();
    report(await applejack('verify', folder));
    return {
      payments: town.paymentCount,
      forbidden: town.forbiddenCount,
      pestRequests,
      reloads: mishaps.reloadCount,
      quarantines: mishaps.quarantineCount,
      pausesMs: mishaps.pausesMs,
      waits,
      megabytes,
      logBytes: server.output.length,
    };
  } catch (error) {
    report(`The end of the server's log:\n${server.output.slice(-3000)}`);
    throw error;
  } finally {
    over.abort();
    for (const { connection } of citizens?.all ?? []) connection.close();
    await Promise.all([pest?.kill(), server.kill()]);
    await rm(folder, { recursive: true, force: true });
  }
}
