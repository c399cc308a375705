import type { OutputOf } from '@applejack/client';
import { MoveStack, type CarriedView } from '@applejack/inventory/contract';
import type { JSX } from 'preact';
import { t } from './language.ts';
import { useSession } from './session.ts';
import { ItemIcon } from './icon.tsx';
import { counted, decimal } from './words.ts';

export type Contents = OutputOf<typeof CarriedView>;
export type Stack = Contents['stacks'][number];

const STACK_TYPE = 'application/x-applejack-stack';
const ROW = 8;

interface DropTarget {
  readonly onDragOver: (event: DragEvent) => void;
  readonly onDrop: (event: DragEvent) => void;
}

/** Attributes that let an element take a dragged stack. */
export function dropTarget(take: (stackId: string) => void): DropTarget {
  return {
    onDragOver(event): void {
      if (event.dataTransfer?.types.includes(STACK_TYPE)) event.preventDefault();
    },
    onDrop(event): void {
      event.preventDefault();
      const stackId = event.dataTransfer?.getData(STACK_TYPE);
      if (stackId) take(stackId);
    },
  };
}

interface SlotsProps {
  readonly title: string;
  readonly contents: Contents;
  readonly chosenId: string | undefined;
  /** A name that tells a stack from others of its item. */
  readonly nameOf: (stack: Stack) => string;
  readonly onChoose: (stack: Stack) => void;
  readonly onActivate: (stack: Stack) => void;
}

/** A container's slots, among which stacks are dragged. */
export function Slots({
  title,
  contents,
  chosenId,
  nameOf,
  onChoose,
  onActivate,
}: SlotsProps): JSX.Element {
  const { attempt, connection } = useSession();
  const { containerId: to, slots, stacks, weight, maxWeight } = contents;
  const bySlot = new Map(stacks.map((stack) => [stack.slot, stack]));
  const used = Math.max(0, ...stacks.map(({ slot }) => slot + 1));
  const length = Math.max(slots ?? Math.ceil((used + 1) / ROW) * ROW, used);

  return (
    <div class="stack" role="group" aria-label={title}>
      <header class="row">
        <h3 class="grow">{title}</h3>
        <small class="hint">
          {decimal(weight)}
          {maxWeight !== null && ` / ${decimal(maxWeight)}`} kg
        </small>
      </header>
      <div class="slots">
        {Array.from({ length }, (_, slot) => {
          const stack = bySlot.get(slot);
          const target = dropTarget((stackId) =>
            attempt(connection.run(MoveStack, { stackId, to, slot })),
          );
          if (!stack) return <div key={slot} class="slot" {...target} />;
          const label = counted({ name: nameOf(stack), count: stack.count });
          return (
            <button
              key={stack.id}
              class={stack.isSpoiled || stack.isInert ? 'slot faded' : 'slot'}
              aria-label={label}
              title={stack.isSpoiled ? `${label} (${t('spoiled')})` : label}
              aria-pressed={stack.id === chosenId}
              draggable
              data-repeats
              onDragStart={({ dataTransfer }) => dataTransfer?.setData(STACK_TYPE, stack.id)}
              onClick={() => onChoose(stack)}
              onDblClick={() => onActivate(stack)}
              {...target}
            >
              <ItemIcon item={stack.item} category={stack.category} icon={stack.icon} />
              <small>{stack.name}</small>
              {stack.count > 1 && <mark>{stack.count}</mark>}
            </button>
          );
        })}
      </div>
    </div>
  );
}
