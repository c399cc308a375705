import type { Readable } from 'node:stream';
import type { WebSocket } from '@fastify/websocket';

const WINDOW_MS = 1_000;
const MAX_BYTES_A_WINDOW = 1024 * 1024;
/** What even an empty message counts for, since each costs a parse and perhaps an answer. */
const BYTES_A_MESSAGE = 200;

/**
 * Stops reading from a socket that sends too much, so that a flood waits in its sender's buffers.
 * Bytes are counted on `stream`, the connection that it runs on: `ws` tells nothing of a message's fragments.
 */
export function throttle(socket: WebSocket, stream: Readable): void {
  let windowEndMs = 0;
  let bytes = 0;
  const count = (more: number): void => {
    const nowMs = performance.now();
    if (nowMs >= windowEndMs) [windowEndMs, bytes] = [nowMs + WINDOW_MS, 0];
    bytes += more;
    if (bytes <= MAX_BYTES_A_WINDOW || socket.isPaused) return;
    socket.pause();
    setTimeout(() => socket.resume(), windowEndMs - nowMs).unref();
  };
  const countMessage = (): void => {
    count(BYTES_A_MESSAGE);
  };
  socket.on('message', countMessage).on('ping', countMessage).on('pong', countMessage);
  stream.on('data', ({ length }: Buffer) => {
    count(length);
  });
}
