import { Borders, type Crossing } from '@applejack/console/contract';
import { defineHistory } from '@applejack/core';
import { Arrived, Corrected, Departed, WorldsQuery } from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Register } from './register.ts';

const MAX_WORLDS = 1000;
const MAX_JOURNEYS = 200;
const MAX_CORRECTIONS = 20;

/** A departure is filed under its journey's id. */
const Crossings = defineHistory('travel.crossings');
const [ARRIVALS, CORRECTIONS] = ['arrivals', 'corrections'];

/** Lists the worlds for staff, and lets traces go on where a journey began. */
export function serveConsole(
  { history, queries, registries }: Deps,
  register: Register | undefined,
): void {
  const crossings = history.open(Crossings);
  crossings.file(Departed, ({ journeyId }) => [journeyId]);
  crossings.file(Arrived, () => [ARRIVALS]);
  crossings.file(Corrected, () => [CORRECTIONS]);

  queries.handle(WorldsQuery, async () => {
    const { lines } = await crossings.page(CORRECTIONS, { limit: MAX_CORRECTIONS });
    const journeys = (await register?.underWay(MAX_JOURNEYS)) ?? [];
    return {
      here: register?.here ?? null,
      worlds: (await register?.worlds(MAX_WORLDS)) ?? [],
      journeys: journeys
        .toSorted((a, b) => a.leftAtMs - b.leftAtMs)
        .map(({ id, account, characterId, from, to, leftAtMs, names, refusal, state }) => ({
          ...{ journeyId: id, accountId: account.accountId, characterId, from, to, leftAtMs },
          name: names[0],
          state: state === 'deleted' ? 'landed' : state,
          isTurnedBack: refusal !== null,
        })),
      corrections: lines.map(({ payload, sequence, realTimeMs }) => {
        const { characterId, name, holder } = Corrected.schema.parse(payload);
        return { characterId, name, holder, sequence, atMs: realTimeMs };
      }),
    };
  });

  if (!register) return;
  registries.open(Borders).add({
    async crossingAt(sequence): Promise<Crossing | undefined> {
      const [line] = (await crossings.page(ARRIVALS, { before: String(sequence), limit: 1 })).lines;
      if (line?.sequence !== sequence) return undefined;
      const { from, journeyId } = Arrived.schema.parse(line.payload);
      return { world: from, journeyId };
    },
    async departureOf(journeyId): Promise<number | undefined> {
      const [line] = (await crossings.page(journeyId, { limit: 1 })).lines;
      return line?.event === Departed.name ? line.sequence : undefined;
    },
  });
}
