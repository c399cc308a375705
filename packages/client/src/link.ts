import { Refusal } from '@applejack/core';
import { ServerMessage, type ClientMessage } from '@applejack/protocol';
import NodeWebSocket from 'ws';

export interface LinkListener {
  /** The server has accepted the token, for the first time or again. */
  onWelcome(): void;
  onMessage(message: ServerMessage): void;
  onFrame(frame: Uint8Array): void;
  onDrop(): void;
  /** There will be no more tries. */
  onEnd(reason: Refusal): void;
}

/** What the browser's socket and the `ws` package's have in common. */
interface Socket {
  binaryType: string;
  send(text: string): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
  addEventListener(type: 'open' | 'error', listener: () => void): void;
}

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 3_000;
/** After one of these in silence the server is asked for a sign of life, and after another it is given up. */
const SILENCE_MS = 15_000;
/** A first connection is tried for this long, which outlasts a restart of the server. */
const FIRST_CONNECTION_MS = 15_000;
/** The close code of a server that is there, but cannot check a token just now. */
const TRY_AGAIN_LATER = 1013;

/** A socket that opens itself again until it is closed or dismissed. It gives up only on a server that it has never reached. */
export class Link {
  readonly #url: URL;
  readonly #hello: ClientMessage;
  readonly #listener: LinkListener;
  #socket: Socket;
  #state: 'new' | 'up' | 'down' | 'ended' = 'new';
  #hasPatience = true;
  readonly #patience: ReturnType<typeof setTimeout>;
  #retryMs = FIRST_RETRY_MS;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(url: URL, hello: ClientMessage, listener: LinkListener) {
    this.#url = url;
    this.#hello = hello;
    this.#listener = listener;
    this.#socket = this.#open();
    this.#patience = setTimeout(() => (this.#hasPatience = false), FIRST_CONNECTION_MS);
  }

  /** Sends nothing, and returns false, while the link is down. */
  send(message: ClientMessage): boolean {
    if (this.#state === 'up') this.#socket.send(JSON.stringify(message));
    return this.#state === 'up';
  }

  end(reason: Refusal): void {
    if (this.#state === 'ended') return;
    this.#state = 'ended';
    clearTimeout(this.#patience);
    clearTimeout(this.#retry);
    clearInterval(this.#watchdog);
    this.#socket.close();
    this.#listener.onEnd(reason);
  }

  #open(): Socket {
    const socket: Socket =
      typeof WebSocket === 'function' ? new WebSocket(this.#url) : new NodeWebSocket(this.#url);
    socket.binaryType = 'arraybuffer';
    socket.addEventListener('open', () => {
      socket.send(JSON.stringify(this.#hello));
    });
    // A server whose machine has gone closes nothing, and no socket limits how long its opening may take.
    let silences = 0;
    let isOver = false;
    const giveUp = (): void => {
      if (isOver) return;
      isOver = true;
      clearInterval(this.#watchdog);
      socket.close();
      this.#dropped();
    };
    this.#watchdog = setInterval(() => {
      this.#hasPatience = false;
      if (++silences === 2) this.send({ type: 'ping' });
      else if (silences > 2) giveUp();
    }, SILENCE_MS);
    socket.addEventListener('message', ({ data }) => {
      silences = 0;
      if (!isOver && this.#state !== 'ended') this.#receive(data);
    });
    // In Node 22, no close follows the error of a socket that could not open.
    socket.addEventListener('error', giveUp);
    socket.addEventListener('close', ({ code }) => {
      if (code === TRY_AGAIN_LATER && this.#state === 'new') this.#state = 'down';
      giveUp();
    });
    return socket;
  }

  #receive(data: unknown): void {
    if (data instanceof ArrayBuffer) {
      this.#listener.onFrame(new Uint8Array(data));
      return;
    }
    // A newer server may send kinds of message that this client does not know.
    const message = ServerMessage.safeParse(JSON.parse(String(data))).data;
    if (message?.type === 'goodbye') {
      this.end(new Refusal(message.code, message.message));
    } else if (message?.type === 'welcome') {
      this.#state = 'up';
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.onWelcome();
    } else if (message) {
      this.#listener.onMessage(message);
    }
  }

  #dropped(): void {
    if (this.#state === 'new' && !this.#hasPatience)
      this.end(new Refusal('client.unreachable', `Could not connect to ${this.#url.href}.`));
    if (this.#state === 'ended') return;
    const wasUp = this.#state === 'up';
    if (wasUp) this.#state = 'down';
    // The jitter spreads out a whole town's return after a restart.
    this.#retry = setTimeout(
      () => (this.#socket = this.#open()),
      this.#retryMs * (0.5 + Math.random()),
    );
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    if (wasUp) this.#listener.onDrop();
  }
}
