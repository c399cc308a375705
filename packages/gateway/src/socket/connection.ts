import type { IncomingHttpHeaders } from 'node:http';
import { Refusal, type Actor, type Phrase, type Release } from '@applejack/core';
import { ClientMessage, MAX_WATCHES, type Answer } from '@applejack/protocol';
import type { WebSocket } from '@fastify/websocket';
import type { RawData } from 'ws';
import { z } from 'zod';
import type { Bearer } from '../callers.ts';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';
import type { Departure } from '../presence-tracker.ts';
import type { SocketWriter } from './socket-writer.ts';
import type { Detail } from './sight-messages.ts';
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
  readonly #writer: SocketWriter;
  readonly #watches: Watches;
  readonly #releases: Release[] = [];
  readonly #helloDeadline: NodeJS.Timeout;
  /** The upgrade's. A hello may replace their `Accept-Language`. */
  #headers: IncomingHttpHeaders;
  #actor: Actor | undefined;
  /** What arrives while the token is being checked. The socket is paused then, which bounds it. */
  #queued: ClientMessage[] | undefined;
  #detail: Detail = { is3d: false, hasLooks: false };
  #stopViewing: Release | undefined;
  #isEnded = false;

  constructor(
    socket: WebSocket,
    writer: SocketWriter,
    parts: GatewayParts,
    viewers: Viewers,
    headers: IncomingHttpHeaders,
  ) {
    this.#socket = socket;
    this.#parts = parts;
    this.#viewers = viewers;
    this.#headers = headers;
    this.#writer = writer;
    this.#watches = new Watches(parts.kernel, this.#writer);
    this.#helloDeadline = setTimeout(() => {
      // If the token is still being checked, it is the server that is late.
      if (this.#queued) this.#closeForRetry();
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

  async authenticate(bearer: Bearer): Promise<void> {
    const queued: ClientMessage[] = (this.#queued = []);
    this.#socket.pause();
    try {
      const { callers, kernel } = this.#parts;
      await kernel.outsideReload(async () => {
        const actor = await callers.identify(this.#headers, bearer);
        // A client that dropped while it was being checked must not be accepted.
        if (!this.#isEnded) this.#accept(actor, bearer.token);
      });
      if (this.#isEnded) return;
      this.#queued = undefined;
      for (const message of queued) this.#receive(message);
    } catch (error) {
      if (error instanceof Refusal && error.isTemporary) this.#closeForRetry();
      else this.#fail(error);
    } finally {
      this.#socket.resume();
    }
  }

  /** Releases the socket's watches and presence. It reads no more messages, but pending answers are still sent. */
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

  #accept(actor: Actor, token: string): void {
    let departure: Departure = 'lost';
    const disconnect = (reason: Phrase): void => {
      if (this.#isEnded) return;
      departure = 'left';
      this.end();
      // The reason, such as a ban, is sent only once it is on disk.
      void this.#parts.kernel.durable().then((isDurable) => {
        if (isDurable) this.#fail(new Refusal(reason));
        else this.#socket.close(INTERNAL_ERROR);
      });
    };
    const depart = this.#parts.presenceTracker.connect({ actor, token, disconnect });
    this.#releases.push(() => depart(departure));
    clearTimeout(this.#helloDeadline);
    this.#actor = actor;
    this.#writer.send({ type: 'welcome' });
    this.#startViewing(actor);
    this.#releases.push(() => this.#stopViewing?.());
  }

  #startViewing(actor: Actor): void {
    this.#stopViewing?.();
    this.#stopViewing = this.#viewers.add(actor, this.#writer, this.#detail);
  }

  /** Returns whether the hello asks for anything new. */
  #addDetail({ movement, looks = false }: Extract<ClientMessage, { type: 'hello' }>): boolean {
    const { is3d, hasLooks } = this.#detail;
    this.#detail = { is3d: is3d || movement === '3d', hasLooks: hasLooks || looks };
    return this.#detail.is3d !== is3d || this.#detail.hasLooks !== hasLooks;
  }

  #receive(message: ClientMessage): void {
    if (this.#queued) this.#queued.push(message);
    else if (this.#actor) this.#serve(this.#actor, message);
    else if (message.type !== 'hello') throw new Refusal(GatewayMessages.unauthenticated());
    else {
      if (message.locale !== undefined) this.#headers = { 'accept-language': message.locale };
      this.#addDetail(message);
      void this.authenticate({ token: message.token });
    }
  }

  #serve(actor: Actor, message: ClientMessage): void {
    if (this.#isEnded) return;
    if (message.type === 'hello') {
      // A client that gave its token in the upgrade has no other way to ask.
      if (this.#addDetail(message)) this.#startViewing(actor);
      return;
    }
    if (message.type === 'ping') {
      this.#writer.send({ type: 'pong' });
      return;
    }
    const { callers, kernel } = this.#parts;
    const { id } = message;
    const reply = (answer: Answer): void => {
      this.#writer.send({ type: 'answer', id, answer });
    };
    if (message.type === 'command') {
      void kernel.dispatch(actor, message.name, message.input, message).then(reply);
    } else if (message.type === 'read') {
      void kernel.readView(actor, message.name, message.input).then(reply);
    } else if (message.type === 'unwatch') {
      this.#watches.stop(id);
    } else if (!this.#watches.start(id, actor, message.name, message.input)) {
      const refusal = new Refusal(GatewayMessages.tooManyWatches({ limit: MAX_WATCHES }));
      this.#writer.send({
        type: 'view',
        id,
        answer: callers.failure(refusal, 'A watch', this.#headers),
      });
    }
  }

  /** Sends no goodbye, so the client keeps its token and tries again. */
  #closeForRetry(): void {
    this.#socket.close(TRY_AGAIN_LATER);
    // A paused socket would not read the client's side of the close.
    this.#socket.resume();
    this.end();
  }

  /** A refusal is final. After a bug of ours there is no goodbye, so the client tries again. */
  #fail(error: unknown): void {
    const { code, message } = this.#parts.callers.failure(error, 'A socket', this.#headers);
    const isFinal = error instanceof Refusal;
    if (isFinal) this.#writer.send({ type: 'goodbye', code, message });
    this.#writer.flush();
    this.#socket.close(isFinal ? POLICY_VIOLATION : INTERNAL_ERROR);
    this.end();
  }
}
