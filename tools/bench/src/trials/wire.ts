import { z } from 'zod';
import type { Ticket } from '../over-sockets.ts';
import { exchange } from '../parent.ts';
import type { Task } from '../task.ts';
import { checkBalances, seatPair, type Pair } from './payments.ts';
import { profiled } from './profile.ts';
import { citizen, serve, signUp, socketUrl } from './town.ts';

const CLIENT_COUNT = 64;

/** Each client signs up, and pays one of the seeded citizens, picked at even steps. */
export async function wire(task: Task): Promise<void> {
  const town = await serve(task.folder);
  const { kernel } = town;
  const step = Math.floor(task.size / (2 * CLIENT_COUNT));
  const pairs: Pair[] = [];
  const tickets: Ticket[] = [];
  for (let index = 0; index < CLIENT_COUNT; index++) {
    const payer = await signUp(kernel, task.size + index);
    const payee = citizen(kernel, (2 * index + 1) * step);
    pairs.push(seatPair(kernel, index, payer, payee));
    tickets.push({ url: socketUrl(town), token: payer.token, to: payee.characterId });
  }
  await exchange(tickets);
  const paid = z.array(z.int()).parse(await profiled(task, () => exchange('started')));
  for (const [index, pair] of pairs.entries()) pair.paid = paid[index] ?? NaN;
  checkBalances(kernel, pairs);
}
