import type { ShownField } from '@applejack/core';
import type { JSX } from 'preact';

/** Whether a field is a choice of colours. */
export const hasSwatches = ({ kind, options = [] }: ShownField): boolean =>
  kind === 'select' && options.length > 0 && options.every(({ colour }) => colour !== undefined);

interface SwatchesProps {
  readonly field: ShownField;
  readonly name: string;
  readonly chosen: string;
  readonly onChoose: (value: string) => void;
}

export function Swatches({ field, name, chosen, onChoose }: SwatchesProps): JSX.Element {
  return (
    <div class="swatches" role="radiogroup" aria-label={field.label}>
      {field.options?.map(({ value, label, colour }) => (
        <input
          key={value}
          type="radio"
          name={name}
          value={value}
          aria-label={label}
          checked={value === chosen}
          style={{ background: colour }}
          onChange={() => onChoose(value)}
        />
      ))}
    </div>
  );
}
