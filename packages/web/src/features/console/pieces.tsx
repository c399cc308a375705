import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Form, type Filled } from '../../kit/form.tsx';
import type { Reading } from './desk.ts';
import { say } from './words.ts';

/** Draws a reading's value, or says why there is none. */
export function Loaded<T>(props: {
  reading: Reading<T>;
  children: (value: T) => ComponentChildren;
}): JSX.Element {
  const { value, problem } = props.reading;
  return (
    <>
      {problem !== undefined && <p role="alert">{problem}</p>}
      {value !== undefined && props.children(value)}
      {value === undefined && problem === undefined && <p class="hint">{say('Loading…')}</p>}
    </>
  );
}

export function Card(props: {
  title: string;
  class?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`card ${props.class ?? ''}`} aria-label={props.title}>
      <header>
        <h2>
          <bdi>{props.title}</bdi>
        </h2>
        {props.tools}
      </header>
      {props.children}
    </section>
  );
}

export function Table(props: {
  columns: readonly string[];
  empty: string;
  children: readonly JSX.Element[];
}): JSX.Element {
  if (!props.children.length) return <p class="hint">{props.empty}</p>;
  return (
    <table>
      <thead>
        <tr>
          {props.columns.map((column) => (
            <th>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>{props.children}</tbody>
    </table>
  );
}

/** Names with their values. One whose value is empty is left out. */
export function Facts({
  facts,
}: {
  facts: readonly (readonly [string, ComponentChildren])[];
}): JSX.Element {
  return (
    <dl>
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </>
        ))}
    </dl>
  );
}

interface ActionProps {
  readonly label: string;
  /** Says exactly what is about to be done. */
  readonly title: string;
  readonly class?: string;
  /** Text that it resolves to is a secret, which is shown once. */
  readonly onSubmit: (filled: Filled) => Promise<unknown>;
  readonly children?: ComponentChildren;
}

function Dialog({
  label,
  title,
  onSubmit,
  children,
  onClose,
}: ActionProps & { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const shown = useRef<HTMLInputElement>(null);
  const [secret, setSecret] = useState<string>();
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    shown.current?.focus();
    shown.current?.select();
  }, [secret]);

  async function submit(filled: Filled): Promise<void> {
    const result = await onSubmit(filled);
    if (typeof result === 'string') setSecret(result);
    else close();
  }

  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {secret === undefined ? (
        <Form onSubmit={submit}>
          {children}
          <div class="actions">
            <button>{label}</button>
            <button type="button" class="quiet" onClick={close}>
              {say('Cancel')}
            </button>
          </div>
        </Form>
      ) : (
        <form method="dialog">
          <label>
            {say('Copy this now. It is not shown again.')}
            <input ref={shown} class="code" readOnly value={secret} />
          </label>
          <div class="actions">
            <button>{say('Done')}</button>
          </div>
        </form>
      )}
    </dialog>
  );
}

/** A button that asks, in a dialog, before it does anything. */
export function Action(props: ActionProps): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button class={props.class ?? 'quiet'} title={props.title} onClick={() => setIsOpen(true)}>
        {props.label}
      </button>
      {isOpen && <Dialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

export function Field({
  label,
  ...input
}: { label: string } & JSX.IntrinsicElements['input']): JSX.Element {
  return (
    <label>
      {label}
      <input {...input} />
    </label>
  );
}

export function Choice(props: {
  label: string;
  name: string;
  options: readonly (readonly [value: string, label: string])[];
}): JSX.Element {
  return (
    <label>
      {props.label}
      <select name={props.name} aria-label={props.label}>
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
