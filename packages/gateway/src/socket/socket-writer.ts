import type { Writable } from 'node:stream';
import type { ServerMessage } from '@applejack/protocol';
import type { WebSocket } from '@fastify/websocket';
import { packFrames, type Frame } from './frames.ts';

/** A client that has stopped reading is dropped at this much unsent data. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;
/** With this much queued, a write would save nothing by waiting for more. */
const FULL_WRITE_LENGTH = 32 * 1024;

const due: SocketWriter[] = [];

function flushDue(): void {
  for (const writer of due.splice(0)) writer.flush();
}

/** The sending end of a socket. A system call costs more than a frame, so frames share one where they can. */
export class SocketWriter {
  /** While it is set, its owner promises to call `flush` soon, and frames that are not urgent wait for that. */
  isPaced = false;
  readonly #socket: WebSocket;
  readonly #stream: Writable;
  #frames: Frame[] = [];
  #length = 0;
  #isDue = false;

  /** `stream` is the connection that the socket runs on. */
  constructor(socket: WebSocket, stream: Writable) {
    this.#socket = socket;
    this.#stream = stream;
  }

  /** It leaves at the end of this turn, behind all that is queued. */
  send(message: ServerMessage): void {
    this.queue(JSON.stringify(message));
    this.#flushSoon();
  }

  /** For what nobody is waiting for. */
  queue(frame: Frame): void {
    this.#frames.push(frame);
    this.#length += frame.length;
    if (this.#length >= FULL_WRITE_LENGTH) this.flush();
    else if (!this.isPaced) this.#flushSoon();
  }

  /** Writes what is queued, and then `more`. */
  flush(more: readonly Frame[] = []): void {
    const frames = this.#frames.length ? this.#frames.concat(more) : more;
    this.#isDue = false;
    if (!frames.length) return;
    if (this.#frames.length) this.#frames = [];
    this.#length = 0;
    const socket = this.#socket;
    if (socket.readyState !== socket.OPEN) return;
    if (this.#stream.writableLength > MAX_UNSENT_BYTES) socket.terminate();
    else this.#stream.write(packFrames(frames));
  }

  #flushSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    if (due.push(this) === 1) process.nextTick(flushDue);
  }
}
