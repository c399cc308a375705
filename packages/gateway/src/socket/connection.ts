import { Refusal, type Actor, type Phrase, type Release } from '@applejack/core';
import { ClientMessage, MAX_WATCHES, type Answer } from '@applejack/protocol';
import type { WebSocket } from '@fastify/websocket';
import type { RawData } from 'ws';
import { z } from 'zod';
import type { Bearer } from '../callers.ts';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';
import type { Line } from './line.ts';
import type { Viewers } from './viewers.ts';
import { Watches } from './watches.ts';

const POLICY_VIOLATION = 1008;
const INTERNAL_ERROR = 1011;
const TRY_AGAIN_LATER = 1013;
const HELLO_DEADLINE_MS = 10_000;

function decode(data: RawData, isBinary: boolean): ClientMessage {
  let details = 'A message is JSON in a text frame.';
  try {
    if (!isBinary && Buffer.isBuffer(data)) return ClientMessage.parse(JSON.parse(data.toString()));
  } catch (error) {
    if (error instanceof z.ZodError) details = z.prettifyError(error).slice(0, 500);
  }
  throw new Refusal(GatewayMessages.malformed({ details }));
}

/** One socket, from its hello to its close. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #parts: GatewayParts;
  readonly #viewers: Viewers;
  readonly #line: Line;
  readonly #watches: Watches;
  readonly #releases: Release[] = [];
  readonly #helloDeadline: NodeJS.Timeout;
  #locale: string | undefined;
  #actor: Actor | undefined;
  /** What arrives while the token is being checked. The socket is paused then, which bounds it. */
  #early: ClientMessage[] | undefined;
  #isEnded = false;

  constructor(
    socket: WebSocket,
    line: Line,
    parts: GatewayParts,
    viewers: Viewers,
    locale: string | undefined,
  ) {
    this.#socket = socket;
    this.#parts = parts;
    this.#viewers = viewers;
    this.#locale = locale;
    this.#line = line;
    this.#watches = new Watches(parts.kernel, this.#line);
    this.#helloDeadline = setTimeout(() => {
      // If the token is still being checked, it is the server that is late.
      if (this.#early) this.#putOff();
      else this.#fail(new Refusal(GatewayMessages.unauthenticated()));
    }, HELLO_DEADLINE_MS);
    socket.on('close', () => {
      this.end();
    });
    socket.on('message', (data, isBinary) => {
      try {
        if (!this.#isEnded) this.#receive(decode(data, isBinary));
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  async greet(bearer: Bearer): Promise<void> {
    const early: ClientMessage[] = (this.#early = []);
    this.#socket.pause();
    try {
      const { callers, kernel } = this.#parts;
      await kernel.outsideReload(async () => {
        const actor = await callers.identify(bearer, this.#locale);
        // A client that dropped while it was being checked must not be seated.
        if (!this.#isEnded) this.#seat(actor, bearer.token);
      });
      if (this.#isEnded) return;
      this.#early = undefined;
      for (const message of early) this.#receive(message);
    } catch (error) {
      if (error instanceof Refusal && error.isTemporary) this.#putOff();
      else this.#fail(error);
    } finally {
      this.#socket.resume();
    }
  }

  /** Lets go of all that the socket held. It takes no more messages, but answers may still leave. */
  end(): void {
    this.#isEnded = true;
    clearTimeout(this.#helloDeadline);
    this.#watches.stopAll();
    try {
      for (const release of this.#releases.splice(0).reverse()) release();
    } catch (error) {
      this.#parts.kernel.reportFault('Closing a socket', error);
    }
  }

  #seat(actor: Actor, token: string): void {
    const dismiss = (reason: Phrase): void => {
      if (this.#isEnded) return;
      this.end();
      // The reason, such as a ban, is told only once it is on disk.
      void this.#parts.kernel.durable().then((isDurable) => {
        if (isDurable) this.#fail(new Refusal(reason));
        else this.#socket.close(INTERNAL_ERROR);
      });
    };
    this.#releases.push(this.#parts.attendance.sit({ actor, token, dismiss }));
    clearTimeout(this.#helloDeadline);
    this.#actor = actor;
    this.#line.send({ type: 'welcome' });
    this.#releases.push(this.#viewers.add(actor, this.#line));
  }

  #receive(message: ClientMessage): void {
    if (this.#early) this.#early.push(message);
    else if (this.#actor) this.#serve(this.#actor, message);
    else if (message.type !== 'hello') throw new Refusal(GatewayMessages.unauthenticated());
    else {
      this.#locale = message.locale ?? this.#locale;
      void this.greet({ token: message.token });
    }
  }

  #serve(actor: Actor, message: ClientMessage): void {
    if (message.type === 'hello' || this.#isEnded) return;
    if (message.type === 'ping') {
      this.#line.send({ type: 'pong' });
      return;
    }
    const { callers, kernel } = this.#parts;
    const { id } = message;
    const reply = (answer: Answer): void => {
      this.#line.send({ type: 'answer', id, answer });
    };
    if (message.type === 'command') {
      void kernel.dispatch(actor, message.name, message.input, message).then(reply);
    } else if (message.type === 'read') {
      void kernel.readView(actor, message.name, message.input).then(reply);
    } else if (message.type === 'unwatch') {
      this.#watches.stop(id);
    } else if (!this.#watches.start(id, actor, message.name, message.input)) {
      const refusal = new Refusal(GatewayMessages.tooManyWatches({ limit: MAX_WATCHES }));
      this.#line.send({
        type: 'view',
        id,
        answer: callers.failure(refusal, 'A watch', this.#locale),
      });
    }
  }

  /** With no goodbye, so the client keeps its token and tries again. */
  #putOff(): void {
    this.#socket.close(TRY_AGAIN_LATER);
    // A paused socket would not read the client's side of the close.
    this.#socket.resume();
    this.end();
  }

  /** A refusal is final. After a bug of ours there is no goodbye, so the client tries again. */
  #fail(error: unknown): void {
    const { code, message } = this.#parts.callers.failure(error, 'A socket', this.#locale);
    const isFinal = error instanceof Refusal;
    if (isFinal) this.#line.send({ type: 'goodbye', code, message });
    this.#socket.close(isFinal ? POLICY_VIOLATION : INTERNAL_ERROR);
    this.end();
  }
}
