import { JournalQuery } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import type { ItemStep } from '@applejack/protocol';
import { ask } from './ask.ts';
import { countOf, readCommit, type Movement, type StackCommit } from './stack-commit.ts';

const MAX_COMMITS = 1000;
const MAX_PAGES = 400;

/** A stack whose past matters, up to the movement that took items from it. */
interface Lead {
  readonly stackId: string;
  readonly until?: { readonly sequence: number; readonly index: number };
}

type Found = ItemStep & { readonly index: number };

const newestFirst = (a: Lead['until'], b: Lead['until']): number =>
  (b?.sequence ?? 0) - (a?.sequence ?? 0) || (b?.index ?? 0) - (a?.index ?? 0);

/** Follows a stack back through the journal, and then every stack that gave items to it. */
export async function traceItem(
  kernel: Pick<Kernel, 'query'>,
  askedId: string,
): Promise<{ steps: ItemStep[]; isComplete: boolean }> {
  const found = new Map<string, Found>();
  const leads: Lead[] = [{ stackId: askedId }];
  const followed = new Set<string>();
  let [pageCount, commitCount, isComplete] = [0, 0, true];

  /** Newest first. */
  async function lifeOf({ stackId, until }: Lead): Promise<StackCommit[]> {
    const life: StackCommit[] = [];
    let before: string | null | undefined = until && String(until.sequence);
    while (before !== null) {
      if (pageCount++ >= MAX_PAGES || commitCount >= MAX_COMMITS) {
        isComplete = false;
        // Without the commit before it, the oldest would be taken for the stack's beginning.
        return life.at(-1)?.arrivals.length ? life.slice(0, -1) : life;
      }
      const input: { mentioning: string; before?: string } = { mentioning: stackId, before };
      const page = await ask(kernel, JournalQuery, input);
      for (const commit of page.entries.flatMap((entry) => readCommit(entry, stackId) ?? [])) {
        life.push(commit);
        commitCount++;
        if (commit.isBirth) return life;
      }
      before = page.next;
    }
    return life;
  }

  function explain({ stackId, until }: Lead, commit: StackCommit, older?: StackCommit): void {
    const { entry, row, own, arrivals } = commit;
    const { sequence, realTimeMs, actor } = entry;
    const matters = ({ index }: Movement): boolean =>
      sequence !== until?.sequence || index < until.index;
    const note = (kind: ItemStep['kind'], movement: Movement): void => {
      const by = movement.by ?? actor.characterId ?? actor.id;
      const key = `${sequence} ${movement.index}`;
      if (found.has(key) && found.get(key)?.kind !== 'left') return;
      found.set(key, { ...movement, sequence, realTimeMs, kind, stackId, by });
    };

    const [countBefore, countAfter] = [older?.row?.count ?? 0, row?.count ?? 0];
    const isWhole = ({ from, to }: Movement): boolean => from !== to && to === row?.containerId;
    const isRearranged = ({ from, to }: Movement): boolean =>
      from === to && row !== undefined && countAfter >= countBefore;
    const losses = own.filter((each) => !isWhole(each) && !isRearranged(each));

    for (const movement of own.filter(isWhole).filter(matters)) note('moved', movement);
    if (stackId === askedId)
      for (const loss of losses) note(loss.to === null ? 'destroyed' : 'left', loss);
    if (countAfter + countOf(losses) <= countBefore) return;

    for (const arrival of arrivals.filter(matters)) {
      note(arrival.stackId === null ? 'made' : older ? 'merged' : 'split', arrival);
      if (arrival.stackId !== null)
        leads.push({ stackId: arrival.stackId, until: { sequence, index: arrival.index } });
    }
  }

  // The latest lead to a stack covers all earlier ones.
  for (let lead = leads.shift(); lead; lead = leads.shift()) {
    if (followed.has(lead.stackId)) continue;
    followed.add(lead.stackId);
    const life = await lifeOf(lead);
    if (!life.at(-1)?.arrivals.length) isComplete = false;
    for (const [position, commit] of life.entries()) explain(lead, commit, life[position + 1]);
    leads.sort((a, b) => newestFirst(a.until, b.until));
  }
  return { steps: [...found.values()].sort(newestFirst), isComplete };
}
