import type { IncomingHttpHeaders } from 'node:http';
import { Refusal, type Actor, type Release } from '@applejack/core';
import { MAX_WATCHES, type Answer, type EngineEntry } from '@applejack/protocol';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';
import type { Outbox } from './outbox.ts';

/** An entry that names a command, a view or a query. */
export type Call = Extract<EngineEntry, { name: string; input?: unknown; type: CallType }>;
type CallType = 'command' | 'read' | 'query' | 'watch';

/** Whom a caller speaks for. */
export interface Speaker {
  /** There is none for the key itself. */
  readonly player?: string;
  readonly actor: Actor;
  readonly headers: IncomingHttpHeaders;
}

/** One player's requests through an engine, or the key's own, as a socket's are for a browser. */
export class Caller {
  readonly #parts: GatewayParts;
  readonly #outbox: Outbox;
  readonly #speaker: Speaker;
  readonly #watches = new Map<string, Release>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(parts: GatewayParts, outbox: Outbox, speaker: Speaker) {
    this.#parts = parts;
    this.#outbox = outbox;
    this.#speaker = speaker;
  }

  /** A watch posts its own answers, and resolves to nothing after the first. */
  ask(call: Call): Promise<Answer | undefined> {
    const { kernel } = this.#parts;
    const { actor, player } = this.#speaker;
    const { name, input } = call;
    if (call.type === 'watch') return this.#watch(call.id, name, input);
    if (call.type !== 'command')
      return kernel[call.type === 'read' ? 'readView' : 'query'](actor, name, input);
    const options = { idempotencyKey: call.key, skipsRate: player === undefined };
    const answer = kernel.dispatch(actor, name, input, options);
    this.#running.add(answer);
    return answer.finally(() => this.#running.delete(answer));
  }

  /** Resolves once every command has its answer. */
  async finish(): Promise<void> {
    await Promise.all(this.#running);
  }

  unwatch(id: string): void {
    this.#watches.get(id)?.();
    this.#watches.delete(id);
  }

  unwatchAll(): void {
    for (const id of this.#watches.keys()) this.unwatch(id);
  }

  #watch(id: string, name: string, input: unknown): Promise<Answer | undefined> {
    const { callers, kernel } = this.#parts;
    const { actor, headers, player } = this.#speaker;
    this.unwatch(id);
    if (this.#watches.size >= MAX_WATCHES) {
      const refusal = new Refusal(GatewayMessages.tooManyWatches({ limit: MAX_WATCHES }));
      return Promise.resolve(callers.failure(refusal, 'A watch', headers));
    }
    return new Promise((resolve) => {
      const topic = {};
      let lastText: string | undefined;
      const release = kernel.watchView(actor, name, input, (answer) => {
        const text = JSON.stringify(answer);
        if (text !== lastText) this.#outbox.add({ type: 'view', player, id, answer }, topic);
        lastText = text;
        resolve(undefined);
      });
      this.#watches.set(id, () => {
        release();
        this.#outbox.withdraw(topic);
        resolve(undefined);
      });
    });
  }
}
