import type { ServerMessage } from '@applejack/protocol';
import type { WebSocket } from 'ws';

/** A client that has stopped reading is dropped at this much unsent data. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;

/** The sending end of a socket. */
export class Line {
  readonly #socket: WebSocket;

  constructor(socket: WebSocket) {
    this.#socket = socket;
  }

  send(message: ServerMessage): void {
    this.sendFrame(JSON.stringify(message));
  }

  sendFrame(frame: string | Uint8Array): void {
    const socket = this.#socket;
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
    else socket.send(frame);
  }
}
