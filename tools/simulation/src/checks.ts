import { Presence } from '@applejack/characters';
import { Clock } from '@applejack/core';
import { checkState } from '@applejack/core/host';
import { World } from '@applejack/world';
import type { Bot } from './bot.ts';
import { differenceBetween } from './drift.ts';
import { brokenLimits } from './limits.ts';
import type { Server } from './server.ts';

/** Longer than a slow write, and than the time by which a view of movement may lag. */
const LULL_MS = 1000;

function whereabouts(server: Server): Map<string, string> {
  const world = server.service(World);
  const ids = server.service(Presence).onlineIds();
  return new Map(ids.map((id) => [id, JSON.stringify([world.positionOf(id), world.gaitOf(id)])]));
}

function checkRows(server: Server): string[] {
  const { kernel, audit } = server;
  const snapshot = kernel.snapshot();
  return [
    ...audit.compare(Object.entries(snapshot)),
    ...checkState(kernel.services),
    ...kernel.miscountedIndexes().map((name) => `The index ${name} differs from a recount`),
    ...brokenLimits(server, snapshot['inventory.stacks']?.map(({ id }) => id) ?? []),
  ];
}

/** Holds the bots still until every commit is on disk, and then says what is wrong. */
export async function inspect(
  server: Server,
  bots: readonly Bot[],
  pass: (work: Promise<unknown>) => Promise<void>,
): Promise<string[]> {
  const { kernel, clock, disk } = server;
  const before = whereabouts(server);
  server.isInLull = disk.isQuick = true;
  await pass(clock.sleep(LULL_MS));
  await clock.settle();
  const problems = checkRows(server);

  // Views of movement are documented to lag while someone moves.
  const moving = [...whereabouts(server)].filter(([id, at]) => before.get(id) !== at);
  for (const { actor, characterId, watches } of bots) {
    if (moving.some(([id]) => id === characterId)) continue;
    for (const { view, input, latest = null } of watches) {
      if (moving.length && view.startsWith('world.')) continue;
      void kernel.readView(actor, view, input).then((fresh) => {
        const difference = differenceBetween(latest, fresh, server.service(Clock).now());
        if (difference) problems.push(`${actor.id} has a stale ${view}: ${difference}`);
      });
    }
  }
  await clock.settle();
  server.isInLull = disk.isQuick = false;
  return problems;
}
