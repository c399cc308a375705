import type { Tone } from '@applejack/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

const SHOWN_MS = 5_000;

interface Toasts {
  readonly toasts: JSX.Element;
  readonly show: (text: string, tone: Tone) => void;
  readonly attempt: (action: Promise<unknown>) => void;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function useToasts(): Toasts {
  const [lines, setLines] = useState<readonly { text: string; tone: Tone }[]>([]);
  const show = (text: string, tone: Tone): void => {
    const line = { text, tone };
    setLines((shown) => [...shown.slice(-3), line]);
    setTimeout(() => {
      setLines((shown) => shown.filter((other) => other !== line));
    }, SHOWN_MS);
  };
  return {
    show,
    attempt(action): void {
      action.catch((error: unknown) => {
        show(messageOf(error), 'warning');
      });
    },
    toasts: (
      <div class="toasts" role="status">
        {lines.map(({ text, tone }) => (
          <p class={tone}>{text}</p>
        ))}
      </div>
    ),
  };
}
