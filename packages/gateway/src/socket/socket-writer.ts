import type { Writable } from 'node:stream';
import type { ServerMessage } from '@applejack/protocol';
import type { WebSocket } from '@fastify/websocket';

/** A client that has stopped reading is dropped at this much unsent data. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;

export type Frame = string | Uint8Array;

const corked: Writable[] = [];

function uncorkAll(): void {
  for (const stream of corked.splice(0)) stream.uncork();
}

/** The sending end of a socket. */
export class SocketWriter {
  readonly #socket: WebSocket;
  readonly #stream: Writable;

  /** `stream` is the connection that the socket runs on. */
  constructor(socket: WebSocket, stream: Writable) {
    this.#socket = socket;
    this.#stream = stream;
  }

  send(message: ServerMessage): void {
    this.sendFrame(JSON.stringify(message));
  }

  /** A system call costs more than a frame, so all that one group of commits sends shares one. */
  sendFrame(frame: Frame): void {
    if (!this.#stream.writableCorked) {
      this.#stream.cork();
      if (corked.push(this.#stream) === 1) process.nextTick(uncorkAll);
    }
    this.#write(frame);
  }

  /** Hands the frames to the system in one call, without waiting for others to share it. */
  sendNow(frames: readonly Frame[]): void {
    this.#stream.cork();
    for (const frame of frames) this.#write(frame);
    this.#stream.uncork();
  }

  #write(frame: Frame): void {
    const socket = this.#socket;
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    else socket.send(frame);
  }
}
