import { once } from 'node:events';

/** From a child: sends a message, and waits for the next one back. */
export async function exchange(message: unknown): Promise<unknown> {
  const next = once(process, 'message');
  process.send?.(message);
  const received: unknown[] = await next;
  return received[0];
}
