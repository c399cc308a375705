import { Traces, type ItemStep, type SearchJournal } from '@applejack/console/contract';
import type { Deps } from './deps.ts';
import { StackHistory, newestFirst, type Movement } from './stack-history.ts';

/** Items that lie together in a stack. They are `isTraced` if they end up in the one asked about. */
interface Run {
  readonly count: number;
  readonly isTraced: boolean;
}

/** A stack that is being followed, as it was at the moment that the search has gone back to. */
interface Followed {
  /** What is still to be undone, oldest first. */
  readonly movements: Movement[];
  /** Bottom first. The lowest run is endless, so the stack's count need not be known. */
  readonly runs: Run[];
}

const tracedIn = (runs: readonly Run[]): number =>
  runs.reduce((sum, { count, isTraced }) => sum + (isTraced ? count : 0), 0);

/** Removes items from the top, and gives them top first. */
function take(runs: Run[], wanted: number): Run[] {
  const taken: Run[] = [];
  for (let left = wanted, run; left > 0 && (run = runs.pop()); left -= run.count) {
    if (run.count > left) runs.push({ ...run, count: run.count - left });
    taken.push({ ...run, count: Math.min(run.count, left) });
  }
  return taken;
}

/**
 * Undoes the movements of a stack, newest first, and those of every stack that fed it. Items move one
 * by one from the top of one stack to the top of another, so each has one past, whoever asks.
 */
async function traceStack(
  askedId: string,
  search: SearchJournal,
  lastSequence: number | undefined,
): Promise<{ steps: ItemStep[]; isComplete: boolean }> {
  const history = new StackHistory(search, lastSequence);
  const followed = new Map<string | null, Followed>();
  const steps: ItemStep[] = [];

  async function follow(stackId: string, end?: Movement): Promise<void> {
    const movements = (await history.read(stackId, end)).reverse();
    followed.set(stackId, { movements, runs: [{ count: Infinity, isTraced: !end }] });
  }

  /** The stack, if the movement is the next of its own to be undone. */
  function advance(stackId: string | null, movement: Movement): Followed | undefined {
    const stack = followed.get(stackId);
    const next = stack?.movements.at(-1);
    if (!next || newestFirst(next, movement)) return undefined;
    stack?.movements.pop();
    return stack;
  }

  async function undo(movement: Movement): Promise<void> {
    const { stackId: sourceId, count, taken, from, to } = movement;
    const note = (kind: ItemStep['kind'], stackId: string, count: number, share: number): void => {
      if (count) steps.push({ ...movement, kind, stackId, count, share });
    };

    const returned: Run[] = to === null ? [{ count, isTraced: false }] : [];
    let unfollowed = taken;
    for (const [stackId, added, heldBefore] of movement.into.toReversed()) {
      const target = advance(stackId, movement);
      const runs = target ? take(target.runs, added) : [{ count: added, isTraced: false }];
      returned.push(...runs);
      if (!target) continue;
      note(
        sourceId === null ? 'made' : heldBefore ? 'merged' : 'split',
        stackId,
        added,
        tracedIn(runs),
      );
      unfollowed -= added;
    }
    if (sourceId === null) return;

    const source = advance(sourceId, movement);
    if (source && from !== to) {
      const carried = take([...source.runs], count - taken);
      note('moved', sourceId, count - taken, tracedIn(carried));
    }
    if (sourceId === askedId) note(to === null ? 'destroyed' : 'left', sourceId, unfollowed, 0);
    if (!followed.has(sourceId)) await follow(sourceId, movement);
    followed.get(sourceId)?.runs.push(...returned);
  }

  const newest = (): Movement | undefined =>
    [...followed.values()].flatMap(({ movements }) => movements.at(-1) ?? []).sort(newestFirst)[0];

  await follow(askedId);
  for (let movement = newest(); movement; movement = newest()) await undo(movement);
  return { steps, isComplete: history.isComplete };
}

export function addItemTrace({ registries }: Deps): void {
  registries.open(Traces).add({
    kind: 'item',
    follow: ({ stackId }, { searchJournal, departure }) =>
      traceStack(stackId, searchJournal, departure),
  });
}
