import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { Refusal, type Actor } from '@applejack/core';
import type { Answer, EngineEntry } from '@applejack/protocol';
import { GatewayMessages } from '../messages.ts';
import type { GatewayParts } from '../parts.ts';
import { Bodies } from './bodies.ts';
import { Caller, type Call } from './caller.ts';
import type { Deps } from './deps.ts';
import { Outbox } from './outbox.ts';
import { Players } from './players.ts';

/** All that the server remembers of one engine. It is in memory, and the engine can build it again. */
export class Session {
  readonly id = randomUUID();
  readonly outbox = new Outbox();
  readonly engine: Actor;
  readonly players: Players;
  readonly bodies: Bodies;
  heardAtMs = 0;
  readonly #parts: GatewayParts;
  readonly #headers: IncomingHttpHeaders;
  readonly #own: Caller;
  /** By player, the join or the leave that their later entries wait for. */
  readonly #turns = new Map<string, Promise<unknown>>();
  /** By player and key, the batch that has a command's result. One that is running has none yet. */
  readonly #results = new Map<string, number>();

  constructor(parts: GatewayParts, deps: Deps, engine: Actor, headers: IncomingHttpHeaders) {
    this.engine = engine;
    this.players = new Players(parts, deps, engine, this.outbox);
    this.bodies = new Bodies(deps, this.players, this.outbox);
    this.#parts = parts;
    this.#headers = headers;
    this.#own = new Caller(parts, this.outbox, { actor: engine, headers });
  }

  /** Returns false unless the cursor is one of this session's, and no older than the last. */
  confirm(cursor: string): boolean {
    const [id, batch] = cursor.split('/');
    if (id !== this.id || !this.outbox.confirm(Number(batch))) return false;
    for (const [command, resultIn] of this.#results)
      if (this.outbox.isConfirmed(resultIn)) this.#results.delete(command);
    return true;
  }

  /** Resolves once the entry's event is in the outbox. */
  take(entry: EngineEntry): Promise<unknown> {
    const { player } = entry;
    const before = player === undefined ? undefined : this.#turns.get(player);
    const done = before ? before.then(() => this.#run(entry)) : this.#run(entry);
    if (entry.type !== 'join' && entry.type !== 'leave') return done;
    const turn: Promise<unknown> = done.then(() => {
      if (this.#turns.get(entry.player) === turn) this.#turns.delete(entry.player);
    });
    this.#turns.set(entry.player, turn);
    return done;
  }

  end(): void {
    this.players.end();
    this.#own.unwatchAll();
  }

  async #run(entry: EngineEntry): Promise<void> {
    if (entry.type === 'join') await this.players.join(entry);
    else if (entry.type === 'leave') await this.players.leave(entry.player);
    else if (entry.type === 'unwatch') this.#callerOf(entry.player)?.unwatch(entry.id);
    else if (entry.type === 'command') await this.#command(entry);
    else {
      const answer = await this.#ask(entry);
      if (answer) this.outbox.add({ type: 'view', player: entry.player, id: entry.id, answer });
    }
  }

  /** A command that is sent again before its result is confirmed has that one result. */
  async #command(call: Extract<Call, { type: 'command' }>): Promise<void> {
    const { player, key } = call;
    const command = JSON.stringify([player, key]);
    if (this.#results.has(command)) return;
    this.#results.set(command, Infinity);
    const answer = await this.#ask(call);
    this.#results.set(command, this.outbox.openBatch);
    if (answer) this.outbox.add({ type: 'result', player, key, answer });
  }

  #ask(call: Call): Promise<Answer | undefined> {
    const caller = this.#callerOf(call.player);
    if (caller) return caller.ask(call);
    const refusal = new Refusal(GatewayMessages.notJoined());
    return Promise.resolve(this.#parts.callers.failure(refusal, 'An entry', this.#headers));
  }

  #callerOf(player: string | undefined): Caller | undefined {
    return player === undefined ? this.#own : this.players.get(player)?.caller;
  }
}
