import { Refusal, type NoticeDefinition, type Outcome, type Release } from '@applejack/core';
import {
  MAX_MESSAGE_BYTES,
  applyPatch,
  decodeMoves,
  type Answer,
  type ClientMessage,
  type Figure,
  type ServerMessage,
} from '@applejack/protocol';
import type { z } from 'zod';
import { Link } from './link.ts';
import {
  nameOf,
  outcomeOf,
  valueOf,
  type CommandRef,
  type InputArgument,
  type InputOf,
  type OutputOf,
  type ViewRef,
} from './typed.ts';

/** Whether a socket is up and, once it has closed for good, why. */
export type ConnectionStatus =
  | { readonly state: 'connected' | 'reconnecting' }
  | { readonly state: 'closed'; readonly reason: Refusal };

interface Request {
  readonly message: ClientMessage;
  readonly settle: (answer: Answer) => void;
}

interface Watch extends Request {
  last?: Answer;
}

const CATCH_UP_MS = 10_000;
const MAX_UNHEARD = 50;

const TOO_LARGE: Answer = {
  ok: false,
  code: 'gateway.too-large',
  message: `A request may be ${MAX_MESSAGE_BYTES} bytes at most.`,
};

/** The server would drop the socket, and the retry would do so again for ever. */
function isTooLarge(message: ClientMessage): boolean {
  return new Blob([JSON.stringify(message)]).size > MAX_MESSAGE_BYTES;
}

function listen<T>(listeners: Set<T>, listener: T): Release {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A live socket. After a drop it reconnects, watches its views again and retries what was unanswered. */
export class Connection {
  readonly #link: Link;
  readonly #keyPrefix = crypto.getRandomValues(new Uint32Array(3)).join('-');
  readonly #requests = new Map<number, Request>();
  readonly #watches = new Map<number, Watch>();
  readonly #figures = new Map<number, Figure>();
  readonly #statusListeners = new Set<(status: ConnectionStatus) => void>();
  readonly #noticeListeners = new Set<{ name: string; hear: (payload: unknown) => void }>();
  #unheard: { name: string; payload: unknown; atMs: number }[] = [];
  readonly #sightListeners = new Set<(figures: readonly Figure[]) => void>();
  #status: ConnectionStatus = { state: 'reconnecting' };
  #lastId = 0;

  constructor(url: URL, token: string, locale: string | undefined) {
    this.#link = new Link(
      url,
      { type: 'hello', token, locale, movement: '3d', looks: true },
      {
        onWelcome: (): void => {
          for (const { message } of [...this.#watches.values(), ...this.#requests.values()])
            this.#link.send(message);
          this.#become({ state: 'connected' });
        },
        onMessage: (message): void => {
          this.#receive(message);
        },
        onFrame: (frame): void => {
          this.#move(frame);
        },
        onDrop: (): void => {
          this.#become({ state: 'reconnecting' });
        },
        onEnd: (reason): void => {
          for (const { settle } of this.#requests.values())
            settle({ ok: false, code: reason.code, message: reason.message });
          this.#become({ state: 'closed', reason });
        },
      },
    );
  }

  get status(): ConnectionStatus {
    return this.#status;
  }

  /** The characters in sight, the player's own among them. */
  get figures(): readonly Figure[] {
    return [...this.#figures.values()];
  }

  /** Resolves to the result, or rejects with a `Refusal`. However often it is retried, it happens once. */
  async run<D extends CommandRef>(command: D, ...[input]: InputArgument<D>): Promise<OutputOf<D>> {
    const id = ++this.#lastId;
    const idempotencyKey = `${this.#keyPrefix}-${id}`;
    const answer = await this.#ask({
      type: 'command',
      id,
      name: nameOf(command),
      input,
      idempotencyKey,
    });
    return valueOf(outcomeOf(command, answer));
  }

  /** Sends a command once, with no key and no answer, for input such as steering that goes stale. */
  send<D extends CommandRef>(command: D, ...[input]: InputArgument<D>): void {
    this.#link.send({ type: 'command', id: ++this.#lastId, name: nameOf(command), input });
  }

  async read<D extends ViewRef>(view: D, ...[input]: InputArgument<D>): Promise<OutputOf<D>> {
    return valueOf(
      outcomeOf(
        view,
        await this.#ask({ type: 'read', id: ++this.#lastId, name: nameOf(view), input }),
      ),
    );
  }

  /** Gives the whole view at first and after each change. A refusal does not end the watch. */
  watch<D extends ViewRef>(
    view: D,
    listener: (outcome: Outcome<OutputOf<D>>) => void,
    input?: InputOf<D>,
  ): Release {
    const id = ++this.#lastId;
    const message: ClientMessage = { type: 'watch', id, name: nameOf(view), input };
    const settle = (answer: Answer): void => {
      listener(outcomeOf(view, answer));
    };
    this.#watches.set(id, { message, settle });
    if (isTooLarge(message)) {
      queueMicrotask(() => {
        if (this.#watches.delete(id)) settle(TOO_LARGE);
      });
    } else {
      this.#link.send(message);
    }
    return () => {
      if (this.#watches.delete(id)) this.#link.send({ type: 'unwatch', id });
    };
  }

  /** With `catchUp`, it first gets those of the last ten seconds that nothing listened for. */
  onNotice<S extends z.ZodType>(
    notice: NoticeDefinition<S>,
    listener: (payload: z.output<S>) => void,
    { catchUp = false }: { readonly catchUp?: boolean } = {},
  ): Release {
    const hear = (payload: unknown): void => listener(notice.schema.parse(payload));
    const missed = catchUp ? this.#unheard.filter(({ name }) => name === notice.name) : [];
    this.#unheard = this.#unheard.filter((each) => !missed.includes(each));
    for (const { payload, atMs } of missed) if (Date.now() - atMs < CATCH_UP_MS) hear(payload);
    return listen(this.#noticeListeners, { name: notice.name, hear });
  }

  onSight(listener: (figures: readonly Figure[]) => void): Release {
    return listen(this.#sightListeners, listener);
  }

  onStatus(listener: (status: ConnectionStatus) => void): Release {
    return listen(this.#statusListeners, listener);
  }

  /** What is still unanswered is rejected, though the server may have done it. */
  close(): void {
    this.#link.end(new Refusal('client.closed', 'The connection is closed.'));
  }

  #ask(message: ClientMessage & { id: number }): Promise<Answer> {
    if (this.#status.state === 'closed') return Promise.reject(this.#status.reason);
    if (isTooLarge(message)) return Promise.resolve(TOO_LARGE);
    return new Promise((resolve) => {
      const settle = (answer: Answer): void => {
        this.#requests.delete(message.id);
        resolve(answer);
      };
      this.#requests.set(message.id, { message, settle });
      this.#link.send(message);
    });
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'answer') {
      // The server is going down and the outcome is unknown. The retry after the drop will find out.
      const isUnknown = !message.answer.ok && message.answer.code === 'core.unavailable';
      if (!isUnknown) this.#requests.get(message.id)?.settle(message.answer);
    } else if (message.type === 'view' || message.type === 'patch') {
      const watch = this.#watches.get(message.id);
      if (!watch) return;
      watch.last =
        message.type === 'view'
          ? message.answer
          : watch.last && applyPatch(watch.last, message.patch);
      if (watch.last) watch.settle(watch.last);
    } else if (message.type === 'notice') {
      const { name, payload } = message;
      const listeners = [...this.#noticeListeners].filter((each) => each.name === name);
      for (const { hear } of listeners) hear(payload);
      if (
        !listeners.length &&
        this.#unheard.push({ name, payload, atMs: Date.now() }) > MAX_UNHEARD
      )
        this.#unheard.shift();
    } else if (message.type === 'sight') {
      if (message.isFresh) this.#figures.clear();
      for (const handle of message.left) this.#figures.delete(handle);
      for (const figure of message.entered) this.#figures.set(figure.handle, figure);
      for (const { handle, look } of message.looks ?? []) {
        const figure = this.#figures.get(handle);
        if (figure) this.#figures.set(handle, { ...figure, look });
      }
      this.#showSight();
    }
  }

  #move(frame: Uint8Array): void {
    for (const move of decodeMoves(frame)) {
      const figure = this.#figures.get(move.handle);
      if (figure) this.#figures.set(move.handle, { ...figure, ...move });
    }
    this.#showSight();
  }

  #showSight(): void {
    for (const listener of this.#sightListeners) listener(this.figures);
  }

  #become(status: ConnectionStatus): void {
    this.#status = status;
    for (const listener of this.#statusListeners) listener(status);
  }
}
