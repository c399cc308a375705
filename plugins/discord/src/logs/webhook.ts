import { z } from 'zod';
import type { Answer, Send } from '../http.ts';

/** The most that Discord takes in one message. */
export const MAX_CONTENT_LENGTH = 2000;
const SUPPRESS_EMBEDS = 4;

/** Discord's error for a webhook of a forum, whose address names no thread. */
const NeedsThread = z.object({ code: z.literal(220_001) });

/** `refused` is about this message, `unusable` about the webhook, and `failed` may pass. */
export type Result = 'sent' | 'limited' | 'refused' | 'unusable' | 'failed';

function resultOf({ status, json }: Answer): Result {
  if (status >= 200 && status < 300) return 'sent';
  if (status === 429) return 'limited';
  if (status === 401 || status === 404 || NeedsThread.safeParse(json).success) return 'unusable';
  return status === 400 ? 'refused' : 'failed';
}

/** Posts one message, which pings nobody and previews no link. */
export async function postMessage(
  send: Send,
  webhook: string,
  content: string,
): Promise<Answer & { result: Result }> {
  const url = new URL(webhook);
  // Without it, Discord reports no error for a message that it failed to save.
  url.searchParams.set('wait', 'true');
  const answer = await send(url, {
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
  });
  return { ...answer, result: resultOf(answer) };
}
