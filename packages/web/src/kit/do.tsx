import type { CommandRef } from '@applejack/client';
import type { DoProps } from '@applejack/ui';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from './language.ts';
import { useQuestion } from './question.tsx';
import { useSession } from './session.ts';

/** Long enough to notice a change that came as the finger was going down. */
const HELD_MS = 1_500;

interface Props<D> extends DoProps<D> {
  /** What it shows is about to be replaced, so a press is ignored. */
  readonly isStale?: boolean;
}

function useHasJustChanged(version: unknown): boolean {
  const [settled, setSettled] = useState(version);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(version), HELD_MS);
    return (): void => clearTimeout(timer);
  }, [version]);
  return settled !== version;
}

/** A button that runs a command, one at a time, and shows a refusal in words. */
export function Do<D extends CommandRef>(props: Props<D>): JSX.Element {
  const {
    command,
    input,
    asks,
    done,
    onDone,
    version,
    isStale = false,
    label,
    quiet,
    children,
  } = props;
  const { attempt, connection, show } = useSession();
  const [isBusy, setIsBusy] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const name = typeof command === 'string' ? command : command.name;
  const { ask, dialog } = useQuestion([name, input, asks, version, props.whyNot]);
  const hasJustChanged = useHasJustChanged(version);
  const whyNot = props.whyNot ?? (hasJustChanged ? t('That has just changed. Look again.') : null);

  async function run(): Promise<void> {
    if (asks && !(await ask(asks, label ?? button.current?.textContent ?? ''))) return;
    const output = await connection.run<CommandRef>(command, input);
    if (done) show(done, 'success');
    onDone?.(output);
  }

  function press(): void {
    if (isBusy || isStale) return;
    if (whyNot) {
      show(whyNot, 'warning');
      return;
    }
    setIsBusy(true);
    attempt(run().finally(() => setIsBusy(false)));
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        class={quiet ? 'quiet' : ''}
        aria-label={label}
        aria-disabled={!!whyNot || isStale}
        aria-busy={isBusy || isStale}
        title={whyNot ?? undefined}
        onClick={press}
      >
        {children}
      </button>
      {dialog}
    </>
  );
}
