import type { Tone } from '@applejack/core';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { t } from './language.ts';

const SHOWN_MS = 6_000;
const MOST_SHOWN = 4;

interface Toasts {
  readonly toasts: JSX.Element;
  readonly show: (text: string, tone: Tone) => void;
  readonly attempt: (action: Promise<unknown>) => void;
}

/** Why something failed, in words. */
export function messageOf(error: unknown): string {
  // It is what fetch rejects with when there is no answer.
  if (error instanceof TypeError) return t('The server cannot be reached.');
  return error instanceof Error ? error.message : String(error);
}

/** Lines that are shown for a moment. Render `toasts` once. */
export function useToasts(): Toasts {
  const [lines, setLines] = useState<readonly { text: string; tone: Tone }[]>([]);
  const show = useCallback((text: string, tone: Tone): void => {
    const line = { text, tone };
    setLines((shown) => [...shown.filter((other) => other.text !== text), line].slice(-MOST_SHOWN));
    setTimeout(() => setLines((shown) => shown.filter((other) => other !== line)), SHOWN_MS);
  }, []);
  const attempt = useCallback((action: Promise<unknown>): void => {
    action.catch((error: unknown) => show(messageOf(error), 'warning'));
  }, []);
  return {
    show,
    attempt,
    toasts: (
      <div class="toasts" role="status">
        {lines.map(({ text, tone }) => (
          <p key={text} class={tone}>
            {text}
          </p>
        ))}
      </div>
    ),
  };
}
