import type { ShownBlock } from '@applejack/core';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { moneyField, typedMoney } from './money.ts';
import { useSession } from './session.ts';

type BlockOf<T> = Extract<ShownBlock, { type: T }>;

function Bar({ label, value, max, drift }: BlockOf<'bar'>): JSX.Element {
  const { worldNowMs } = useSession();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    setSeconds(0);
    if (!drift?.perSecond) return undefined;
    const startMs = performance.now();
    const timer = setInterval(() => {
      setSeconds((performance.now() - startMs) / 1000);
    }, 1_000);
    return (): void => {
      clearInterval(timer);
    };
  }, [value, drift?.atMs, drift?.perSecond]);
  const nowMs = worldNowMs?.();
  const elapsed = drift && nowMs !== undefined ? Math.max(nowMs - drift.atMs, 0) / 1000 : seconds;
  const shown = Math.min(Math.max(value + (drift?.perSecond ?? 0) * elapsed, 0), max);
  return (
    <label class={shown < max / 5 ? 'bar low' : 'bar'}>
      <span>{label}</span>
      <progress aria-label={label} value={shown} max={max} />
      <span>{Math.round(shown)}</span>
    </label>
  );
}

function Form({ label, fields, command, input }: BlockOf<'form'>): JSX.Element {
  const { attempt, connection } = useSession();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!(event.currentTarget instanceof HTMLFormElement)) return;
    const form = new FormData(event.currentTarget);
    const filled = fields.map(({ name, kind }) => {
      const text = form.get(name);
      if (kind === 'checkbox') return [name, text !== null] as const;
      if (kind === 'money')
        return [name, text && typeof text === 'string' ? typedMoney(text) : undefined] as const;
      return [name, kind === 'number' ? (text ? Number(text) : undefined) : text] as const;
    });
    attempt(connection.run(command, { ...input, ...Object.fromEntries(filled) }));
  }

  return (
    <form onSubmit={submit}>
      {fields.map(({ name, label: fieldLabel, kind, options = [] }) => (
        <label key={name}>
          {fieldLabel}
          {kind === 'select' && (
            <select name={name}>
              {options.map((option) => (
                <option value={option.value}>{option.label}</option>
              ))}
            </select>
          )}
          {kind === 'text' && <input name={name} />}
          {kind === 'number' && <input name={name} type="number" step="any" />}
          {kind === 'money' && <input name={name} {...moneyField(0)} />}
          {kind === 'checkbox' && <input name={name} type="checkbox" />}
        </label>
      ))}
      <button>{label}</button>
    </form>
  );
}

function Block({ block }: { block: ShownBlock }): JSX.Element {
  const { attempt, connection } = useSession();
  switch (block.type) {
    case 'text':
      return <p>{block.text}</p>;
    case 'bar':
      return <Bar {...block} />;
    case 'list':
      return (
        <ul>
          {block.items.map((item) => (
            <li>{item}</li>
          ))}
        </ul>
      );
    case 'table':
      return (
        <table>
          <thead>
            <tr>
              {block.columns.map((column) => (
                <th>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {block.rows.map((row) => (
              <tr>
                {row.map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
    case 'button':
      return (
        <button
          onClick={() => {
            attempt(connection.run(block.command, block.input));
          }}
        >
          {block.label}
        </button>
      );
    case 'form':
      return <Form {...block} />;
  }
}

/** Draws a panel's blocks. All of their text stays text. */
export function Blocks({ blocks }: { blocks: readonly ShownBlock[] }): JSX.Element {
  return (
    <>
      {blocks.map((block) => (
        <Block block={block} />
      ))}
    </>
  );
}
