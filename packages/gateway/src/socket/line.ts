import type { Writable } from 'node:stream';
import type { ServerMessage } from '@applejack/protocol';
import type { WebSocket } from '@fastify/websocket';

/** A client that has stopped reading is dropped at this much unsent data. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;

export type Frame = string | Uint8Array;

const corked: Writable[] = [];

function uncorkAll(): void {
  for (const wire of corked.splice(0)) wire.uncork();
}

/** The sending end of a socket. */
export class Line {
  readonly #socket: WebSocket;
  readonly #wire: Writable;

  /** `wire` is the connection that the socket runs on. */
  constructor(socket: WebSocket, wire: Writable) {
    this.#socket = socket;
    this.#wire = wire;
  }

  send(message: ServerMessage): void {
    this.sendFrame(JSON.stringify(message));
  }

  /** A system call costs more than a frame, so all that one group of commits sends shares one. */
  sendFrame(frame: Frame): void {
    if (!this.#wire.writableCorked) {
      this.#wire.cork();
      if (corked.push(this.#wire) === 1) process.nextTick(uncorkAll);
    }
    this.#write(frame);
  }

  /** Hands the frames to the system in one call, without waiting for others to share it. */
  sendNow(frames: readonly Frame[]): void {
    this.#wire.cork();
    for (const frame of frames) this.#write(frame);
    this.#wire.uncork();
  }

  #write(frame: Frame): void {
    const socket = this.#socket;
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    else socket.send(frame);
  }
}
