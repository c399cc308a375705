import type { IncomingHttpHeaders } from 'node:http';
import { Refusal, type Actor, type Release } from '@applejack/core';
import { CoreMessages } from '@applejack/core/host';
import { ENGINE_LIMITS, type EngineAnswer, type EnginePosition } from '@applejack/protocol';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';
import { Deps } from './deps.ts';
import { readRequest, type Request } from './request.ts';
import { Session } from './session.ts';

const CHECK_EVERY_MS = 1_000;
/** What takes longer, such as a plugin's outside call, is answered in a later exchange. */
const MAX_WAIT_MS = 250;

async function settleOrTimeOut(work: readonly Promise<unknown>[]): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([
    Promise.all(work),
    new Promise((resolve) => (timer = setTimeout(resolve, MAX_WAIT_MS))),
  ]);
  clearTimeout(timer);
}

/** Serves game engines. Each key has one session. */
export class Exchange {
  readonly #parts: GatewayParts;
  readonly #deps: Deps;
  readonly #sessions = new Map<string, Session>();
  readonly #releases: Release[];

  constructor(parts: GatewayParts) {
    this.#parts = parts;
    this.#deps = parts.kernel.services.resolve(Deps);
    const endLostEngines = (): void => {
      for (const session of this.#sessions.values()) if (this.#isLost(session)) this.#end(session);
    };
    this.#releases = [
      this.#deps.clock.every(CHECK_EVERY_MS, endLostEngines),
      parts.kernel.onNotice((notice) => {
        for (const { players } of this.#sessions.values()) players.deliver(notice);
      }),
    ];
  }

  /** Throws a `Refusal` unless the request's key may run an engine. */
  async identify(headers: IncomingHttpHeaders): Promise<Actor> {
    const caller = await this.#parts.callers.identify(headers);
    this.#deps.engineLogins.requireEngine(caller);
    // Its session outlives this request, and so is for no character that a header names.
    return this.#parts.callers.withLocale({ kind: caller.kind, id: caller.id }, headers);
  }

  async sync(engine: Actor, headers: IncomingHttpHeaders, body: unknown): Promise<EngineAnswer> {
    const request = readRequest(this.#deps, body);
    const session = this.#sessionFor(engine, headers, request);
    session.heardAtMs = this.#deps.clock.now();

    const refused: EngineAnswer['refused'] = [];
    const refuse = (list: 'positions' | 'send', index: number, refusal: Refusal): void => {
      const { code, message } = this.#parts.callers.failure(refusal, 'An entry', headers);
      refused.push({ list, index, code, message });
    };
    this.#report(session, request, (index, refusal) => refuse('positions', index, refusal));
    const work: Promise<unknown>[] = [];
    request.send.forEach((entry, index) => {
      if (entry instanceof Refusal) refuse('send', index, entry);
      else work.push(session.take(entry));
    });
    if (work.length) await settleOrTimeOut(work);

    session.bodies.postChanges();
    const { batch, events } = session.outbox.seal();
    if (!(await this.#parts.kernel.durable())) throw new Refusal(CoreMessages.unavailable());
    return { cursor: `${session.id}/${batch}`, events, refused };
  }

  stop(): void {
    for (const release of this.#releases) release();
    for (const session of this.#sessions.values()) this.#end(session);
  }

  #sessionFor(
    engine: Actor,
    headers: IncomingHttpHeaders,
    { cursor, wantsLooks }: Request,
  ): Session {
    const known = this.#sessions.get(engine.id);
    if (cursor !== undefined) {
      if (!known?.confirm(cursor)) throw new Refusal(GatewayMessages.unknownCursor());
      return known;
    }
    if (known) this.#end(known);
    const session = new Session(this.#parts, this.#deps, engine, headers);
    if (wantsLooks) session.bodies.postLooksFrom(this.#parts.looks);
    this.#sessions.set(engine.id, session);
    return session;
  }

  #report(
    { bodies, players }: Session,
    { positions }: Request,
    refuse: (index: number, refusal: Refusal) => void,
  ): void {
    const codes = bodies.report(
      positions.filter((each): each is EnginePosition => !(each instanceof Refusal)),
    );
    positions.forEach((position, index) => {
      if (position instanceof Refusal) {
        refuse(index, position);
        return;
      }
      const code = codes.get(position);
      if (code) refuse(index, new Refusal(code, GatewayMessages.positionRefused()));
      else if (!players.get(position.player))
        refuse(index, new Refusal(GatewayMessages.notJoined()));
    });
  }

  #isLost({ engine, heardAtMs, outbox }: Session): boolean {
    const { clock, engineLogins } = this.#deps;
    try {
      engineLogins.requireEngine(engine);
    } catch {
      return true;
    }
    return (
      clock.now() - heardAtMs > ENGINE_LIMITS.silenceSeconds * 1000 ||
      outbox.size > ENGINE_LIMITS.waitingEvents
    );
  }

  #end(session: Session): void {
    this.#sessions.delete(session.engine.id);
    session.end();
  }
}
