import type { WebSocket } from '@fastify/websocket';
import type { RawData } from 'ws';

const WINDOW_MS = 1_000;
const MAX_BYTES_A_WINDOW = 1024 * 1024;
/** What even an empty frame counts for, since each costs a parse and perhaps an answer. */
const BYTES_A_FRAME = 200;

/** Stops reading from a socket that sends too much, so that a flood waits in its sender's buffers. */
export function throttle(socket: WebSocket): void {
  let windowEndMs = 0;
  let bytes = 0;
  const count = (data: RawData): void => {
    const nowMs = performance.now();
    if (nowMs >= windowEndMs) [windowEndMs, bytes] = [nowMs + WINDOW_MS, 0];
    bytes += BYTES_A_FRAME + (Array.isArray(data) ? 0 : data.byteLength);
    if (bytes <= MAX_BYTES_A_WINDOW || socket.isPaused) return;
    socket.pause();
    setTimeout(() => socket.resume(), windowEndMs - nowMs).unref();
  };
  socket.on('message', count).on('ping', count).on('pong', count);
}
