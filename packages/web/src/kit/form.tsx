import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { typedMoney } from './money.ts';
import { messageOf } from './toasts.tsx';

/** What was filled in, by the fields' names. */
export interface Filled {
  readonly text: (name: string) => string;
  readonly number: (name: string) => number;
  /** What a field for money holds, in the smallest unit. */
  readonly amount: (name: string) => number;
  /** The `value` of the button that was pressed. */
  readonly button: string;
}

interface FormProps {
  readonly onSubmit: (filled: Filled) => Promise<unknown>;
  readonly class?: string;
  /** Leave the fields as they are after a success. */
  readonly keepsValues?: boolean;
  readonly children?: ComponentChildren;
}

/** A form that is sent once at a time, and shows a refusal under its fields. */
export function Form({ onSubmit, keepsValues, children, ...rest }: FormProps): JSX.Element {
  const [problem, setProblem] = useState('');
  const [isBusy, setIsBusy] = useState(false);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget;
    if (isBusy || !(form instanceof HTMLFormElement)) return;
    const data = new FormData(form);
    const text = (name: string): string => {
      const value = data.get(name);
      return typeof value === 'string' ? value : '';
    };
    const button = event.submitter?.getAttribute('value') ?? '';
    setIsBusy(true);
    setProblem('');
    onSubmit({
      text,
      number: (name) => Number(text(name)),
      amount: (name) => typedMoney(text(name)),
      button,
    })
      .then(() => {
        if (!keepsValues) form.reset();
      })
      .catch((error: unknown) => setProblem(messageOf(error)))
      .finally(() => setIsBusy(false));
  }

  return (
    <form class={rest.class} aria-busy={isBusy} onSubmit={submit}>
      {children}
      {problem && <p role="alert">{problem}</p>}
    </form>
  );
}
