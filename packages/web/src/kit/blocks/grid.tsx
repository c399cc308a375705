import type { ShownBlock } from '@applejack/core';
import type { JSX } from 'preact';
import { Icon, Picture } from '../icon.tsx';
import { counted } from '../words.ts';
import { useTake } from './actions.tsx';

export function Grid(grid: Extract<ShownBlock, { type: 'grid' }>): JSX.Element {
  const { title, caption, slots, cells } = grid;
  const take = useTake();
  const bySlot = new Map(cells.map((cell) => [cell.slot, cell]));
  return (
    <div class="stack" role="group" aria-label={title}>
      <header class="row">
        <h3 class="grow">{title}</h3>
        <small class="hint">{caption}</small>
      </header>
      <div class="slots">
        {Array.from({ length: slots }, (_, slot) => {
          const cell = bySlot.get(slot);
          if (!cell) return <div key={slot} class="slot" />;
          const { label, icon, count = 1, isChosen, isFaded, action } = cell;
          return (
            <button
              key={slot}
              class={isFaded ? 'slot faded' : 'slot'}
              aria-label={counted({ name: label, count })}
              aria-pressed={isChosen}
              title={label}
              onClick={() => action && take(action)}
            >
              {icon ? <Picture url={icon} /> : <Icon name="box" />}
              <small>{label}</small>
              {count > 1 && <mark>{count}</mark>}
            </button>
          );
        })}
      </div>
    </div>
  );
}
