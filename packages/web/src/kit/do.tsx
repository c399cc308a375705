import type { CommandRef, InputOf } from '@applejack/client';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSession } from './session.ts';

interface DoProps<D> {
  readonly command: D;
  readonly input: InputOf<D>;
  /** Why it cannot be done. The button stays reachable, and says so when it is pressed. */
  readonly whyNot?: string | null | undefined;
  /** A question that the button turns into, for what cannot be undone. */
  readonly asks?: string;
  /** A toast for when it has worked. */
  readonly done?: string;
  readonly onDone?: () => void;
  readonly label?: string;
  readonly quiet?: boolean;
  readonly children: ComponentChildren;
}

/** A button that runs a command, one at a time, and shows a refusal in words. */
export function Do<D extends CommandRef>(props: DoProps<D>): JSX.Element {
  const { command, input, whyNot, asks, done, onDone, label, quiet, children } = props;
  const { attempt, connection, show } = useSession();
  const [state, setState] = useState<'ready' | 'asking' | 'busy'>('ready');

  async function run(): Promise<void> {
    setState('busy');
    await connection.run<CommandRef>(command, input).finally(() => setState('ready'));
    if (done) show(done, 'success');
    onDone?.();
  }

  function press(): void {
    if (whyNot) show(whyNot, 'warning');
    else if (asks && state === 'ready') setState('asking');
    else if (state !== 'busy') attempt(run());
  }

  return (
    <button
      type="button"
      class={state === 'asking' ? 'danger' : quiet ? 'quiet' : ''}
      aria-label={label}
      aria-disabled={!!whyNot}
      aria-busy={state === 'busy'}
      title={whyNot ?? undefined}
      onClick={press}
      onBlur={() => setState((was) => (was === 'asking' ? 'ready' : was))}
    >
      {state === 'asking' ? asks : children}
    </button>
  );
}
