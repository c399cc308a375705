import { Refusal } from '@applejack/client';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import { messageOf } from '../../kit/toasts.tsx';

const EVERY_MS = 2_000;
const PATIENCE_MS = 20_000;

/** The last value that was read, and why the last reading failed, if it did. */
export interface Reading<T> {
  readonly value?: T;
  readonly problem?: string;
  /** The problem is that no answer came. */
  readonly isUnanswered?: boolean;
}

/** Gives up on a server that holds the connection and says nothing. */
export function inTime<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(t('No answer came.'))), PATIENCE_MS);
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Reads when `key` or `revision` changes, and again and again while the page is in sight. */
export function usePolling<T>(
  read: () => Promise<T>,
  key: string,
  { everyMs = EVERY_MS, revision = 0 }: { everyMs?: number; revision?: number } = {},
): Reading<T> {
  const [latest, setLatest] = useState<Reading<T> & { key: string }>();
  useEffect(() => {
    let isOver = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function poll(): Promise<void> {
      const isWanted = !document.hidden || timer === undefined;
      const news = isWanted
        ? await inTime(read()).then(
            (value) => ({ value, problem: undefined, isUnanswered: false }),
            (error: unknown) => ({
              problem: messageOf(error),
              isUnanswered: !(error instanceof Refusal),
            }),
          )
        : undefined;
      if (isOver) return;
      if (news) setLatest((last) => ({ ...(last?.key === key && last), ...news, key }));
      // What is read only once is still tried until it is answered.
      const waitMs = news?.isUnanswered === false ? everyMs : Math.min(everyMs, EVERY_MS);
      if (waitMs < Infinity) timer = setTimeout(() => void poll(), waitMs);
    }
    void poll();
    return (): void => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [key, revision]);
  return latest?.key === key ? latest : {};
}
