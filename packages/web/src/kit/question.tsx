import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from './language.ts';
import { useSession } from './session.ts';

interface Asked {
  readonly question: string;
  /** The label of the button that says yes. */
  readonly yes: string;
  readonly answer: (isYes: boolean) => void;
}

function Dialog({ question, yes, answer }: Asked): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="card question"
      role="alertdialog"
      aria-label={question}
      onClose={({ currentTarget }) => answer(currentTarget.returnValue === 'yes')}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <p>{question}</p>
      <div class="actions">
        <button type="button" class="quiet" autofocus onClick={() => dialog.current?.close()}>
          {t('Cancel')}
        </button>
        <button type="button" class="danger" onClick={() => dialog.current?.close('yes')}>
          {yes}
        </button>
      </div>
    </dialog>
  );
}

/**
 * Asks before something is done. `subject` is all that a yes would agree to: if it changes while the
 * question is open, the question is withdrawn. Render `dialog` once.
 */
export function useQuestion(subject: unknown): {
  ask: (question: string, yes: string) => Promise<boolean>;
  dialog: JSX.Element | null;
} {
  const { show } = useSession();
  const [asked, setAsked] = useState<Asked>();
  useLayoutEffect(() => {
    if (!asked) return;
    asked.answer(false);
    show(t('That changed while you were deciding. Look again.'), 'warning');
  }, [JSON.stringify(subject)]);
  return {
    dialog: asked ? <Dialog {...asked} /> : null,
    ask: (question, yes) =>
      new Promise((resolve) => {
        const answer = (isYes: boolean): void => {
          setAsked(undefined);
          resolve(isYes);
        };
        setAsked({ question, yes, answer });
      }),
  };
}
