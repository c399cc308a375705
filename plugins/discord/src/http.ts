import { FRAMEWORK_VERSION, type Clock } from '@applejack/core';
import { z } from 'zod';

const TIMEOUT_MS = 10_000;
const MAX_BODY_BYTES = 256 * 1024;
const MAX_WAIT_SECONDS = 3600;
/** Discord may block a client whose user agent does not have this form. */
const USER_AGENT = `DiscordBot (https://www.npmjs.com/package/@applejack/discord, ${FRAMEWORK_VERSION})`;

const RateLimited = z.object({ retry_after: z.number() });
const NetworkError = z.object({ cause: z.object({ code: z.string() }) });

/** What Discord answered. */
export interface Answer {
  /** 0 if no answer came. */
  readonly status: number;
  readonly json?: unknown;
  /** How long Discord wants the next request to wait. */
  readonly waitMs: number;
  /** The status or the network's error code. Unlike an error's message, it never quotes an address. */
  readonly summary: string;
}

/** Sends a request. It never rejects. */
export type Send = (
  url: URL,
  request: { headers?: Record<string, string>; body?: string | URLSearchParams },
) => Promise<Answer>;

/** Gives `undefined` for text that is not JSON, such as a proxy's error page. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function readJson(body: AsyncIterable<Uint8Array> | null): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return parseJson(Buffer.concat(chunks).toString());
}

function secondsToWait({ status, headers }: Response, json: unknown): number {
  if (status === 429)
    return RateLimited.safeParse(json).data?.retry_after ?? Number(headers.get('retry-after') ?? 5);
  const isUsedUp = headers.get('x-ratelimit-remaining') === '0';
  return isUsedUp ? Number(headers.get('x-ratelimit-reset-after')) : 0;
}

/** Makes the function that calls Discord. `stopped` ends the requests that are under way. */
export function createSend(clock: Clock, stopped: AbortSignal): Send {
  const open = new Set<AbortController>();
  stopped.addEventListener('abort', () => {
    for (const request of open) request.abort();
  });

  return async (url, { headers, body }) => {
    if (stopped.aborted) return { status: 0, waitMs: 0, summary: 'stopped' };
    const request = new AbortController();
    const cancelTimeout = clock.after(TIMEOUT_MS, () => request.abort());
    open.add(request);
    try {
      const response = await fetch(url, {
        method: body === undefined ? 'GET' : 'POST',
        headers: { ...headers, 'user-agent': USER_AGENT },
        body,
        // A redirect would take the secrets elsewhere.
        redirect: 'manual',
        signal: request.signal,
      });
      const { status } = response;
      const json = await readJson(response.body);
      const seconds = Math.min(Math.max(secondsToWait(response, json) || 0, 0), MAX_WAIT_SECONDS);
      return { status, json, waitMs: Math.ceil(seconds * 1000), summary: `HTTP ${status}` };
    } catch (error) {
      const code = NetworkError.safeParse(error).data?.cause.code;
      return { status: 0, waitMs: 0, summary: code ?? 'no answer' };
    } finally {
      open.delete(request);
      cancelTimeout();
    }
  };
}
