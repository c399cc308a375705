import { MoveStack } from '@applejack/inventory/contract';
import type { DropTarget, SlotsProps, Stack } from '@applejack/ui';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from './language.ts';
import { useSession } from './session.ts';
import { ItemIcon } from './icon.tsx';
import { counted, decimal } from './words.ts';

const STACK_TYPE = 'application/x-applejack-stack';
const ROW = 8;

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

/** A container's slots, among which stacks are dragged. What is dropped on a bag goes into it. */
export function Slots(props: SlotsProps): JSX.Element {
  const { title, contents, chosenId, onChoose, onActivate, moving } = props;
  const { attempt, connection } = useSession();
  const { containerId: to, slots, stacks, weight, maxWeight } = contents;
  const bySlot = new Map(stacks.map((stack) => [stack.slot, stack]));
  const used = Math.max(0, ...stacks.map(({ slot }) => slot + 1));
  const length = Math.max(slots ?? Math.ceil((used + 1) / ROW) * ROW, used);
  // A double click acts only on the stack that its first click chose, never on one that it moved.
  const lastChosenId = useRef<string | undefined>(undefined);

  function move(slot: number, stackId: string, count?: number): void {
    const { id, bagId } = bySlot.get(slot) ?? {};
    if (id === stackId) return;
    const where = bagId ? { to: bagId } : { to, slot };
    attempt(connection.run(MoveStack, { stackId, count, ...where }));
  }

  function press({ detail }: MouseEvent, slot: number, stack?: Stack): void {
    if (detail < 2) lastChosenId.current = moving ? undefined : stack?.id;
    if (moving) {
      move(slot, moving.stackId, moving.count);
      moving.onMoved();
    } else if (stack) onChoose(stack);
  }

  return (
    <div class="stack" role="group" aria-label={title}>
      <header class="row">
        <h3 class="grow">{title}</h3>
        <small class="hint">
          {maxWeight !== null && `${decimal(weight)} / `}
          {t('{weight} kg', { weight: decimal(maxWeight ?? weight) })}
        </small>
      </header>
      <div class="slots">
        {Array.from({ length }, (_, slot) => {
          const stack = bySlot.get(slot);
          const target = dropTarget((stackId) => move(slot, stackId));
          if (!stack && !moving) return <div key={slot} class="slot" {...target} />;
          if (!stack)
            return (
              <button
                key={slot}
                class="slot"
                aria-label={t('Empty slot {number}', { number: slot + 1 })}
                onClick={(event) => press(event, slot)}
                {...target}
              />
            );
          const label = counted({ name: stack.label, count: stack.count });
          return (
            <button
              key={stack.id}
              class={stack.isSpoiled || stack.isInert ? 'slot faded' : 'slot'}
              aria-label={label}
              title={stack.isSpoiled ? `${label} (${t('spoiled')})` : label}
              aria-description={stack.isEquipped ? t('Equipped') : undefined}
              data-equipped={stack.isEquipped || undefined}
              aria-pressed={stack.id === chosenId}
              draggable
              data-repeats
              onDragStart={({ dataTransfer }) => dataTransfer?.setData(STACK_TYPE, stack.id)}
              onClick={(event) => press(event, slot, stack)}
              onDblClick={() => lastChosenId.current === stack.id && onActivate?.(stack)}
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
