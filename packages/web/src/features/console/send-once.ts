import { Refusal, type RetryOptions } from '@applejack/client';
import { t } from '../../kit/language.ts';
import { inTime } from './reading.ts';

/** The last request and its key, until its outcome is known. It outlives a dialog, and a reload. */
const REQUEST = 'applejack.console.request';
const KEY = 'applejack.console.request-key';

/** Like the temporary ones, these refusals do not tell whether an earlier try took effect. */
const UNDECIDED = ['core.rate-limited', 'gateway.too-many-connections', 'gateway.unauthenticated'];

/** `crypto.randomUUID` is missing on a page that is served without TLS. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Sends a request. If it repeats the last, whose answer was lost, it has the same idempotency key. */
export async function sendOnce<T>(
  request: unknown,
  send: (options: RetryOptions) => Promise<T>,
): Promise<{ value: T; isRetry: boolean }> {
  const text = JSON.stringify(request);
  const earlier = sessionStorage.getItem(REQUEST) === text ? sessionStorage.getItem(KEY) : null;
  const idempotencyKey = earlier ?? newKey();
  sessionStorage.setItem(REQUEST, text);
  sessionStorage.setItem(KEY, idempotencyKey);
  const forget = (): void => {
    if (sessionStorage.getItem(KEY) === idempotencyKey) sessionStorage.removeItem(REQUEST);
  };
  try {
    const value = await inTime(send({ idempotencyKey }));
    forget();
    return { value, isRetry: earlier !== null };
  } catch (error) {
    if (error instanceof Refusal) {
      if (!error.isTemporary && !UNDECIDED.includes(error.code)) forget();
      throw error;
    }
    const advice = t(
      'No answer came, so this may have been done. Send it again: it will not be done twice.',
    );
    throw new Error(advice, { cause: error });
  }
}
