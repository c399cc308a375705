import { Refusal, type Outcome, type Release } from '@applejack/core';
import type {
  Answer,
  EngineAnswer,
  EngineEntry,
  EngineEvent,
  EnginePosition,
  EngineRequest,
} from '@applejack/protocol';
import {
  nameOf,
  outcomeOf,
  valueOf,
  type CommandRef,
  type InputArgument,
  type InputOf,
  type OutputOf,
  type QueryRef,
  type ViewRef,
} from './typed.ts';

/** Well within the server's limits. The rest go in the next. */
const ENTRIES_AN_EXCHANGE = 10_000;

/** A player to let in. */
export type Join = Omit<Extract<EngineEntry, { type: 'join' }>, 'type'>;

/** A player, by the engine's own name for them, or `undefined` for the key itself. */
export type Speaker = string | undefined;

interface Open {
  readonly entry: EngineEntry;
  readonly listener: (answer: Answer) => void;
}

/**
 * An engine's side of the exchange. Calls are queued until the next `exchange()`, and each happens
 * once, whatever answers are lost and whenever the server restarts.
 */
export class Engine {
  readonly #sync: (request: EngineRequest) => Promise<EngineAnswer>;
  readonly #joins = new Map<string, Join>();
  /** The watches, and what has no answer yet, by key or id. */
  readonly #open = new Map<string, Open>();
  readonly #positions = new Map<string, EnginePosition>();
  #queue: EngineEntry[] = [];
  #cursor: string | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(sync: (request: EngineRequest) => Promise<EngineAnswer>) {
    this.#sync = sync;
  }

  /** A `welcome` or a `goodbye` follows. The player's calls can be made at once. */
  join(join: Join): void {
    this.#joins.set(join.player, join);
    this.#queue.push({ type: 'join', ...join });
  }

  leave(player: string): void {
    this.#forget(player);
    this.#queue.push({ type: 'leave', player });
  }

  /** Only a player's latest is sent. */
  report(position: EnginePosition): void {
    this.#positions.set(position.player, position);
  }

  run<D extends CommandRef>(
    player: Speaker,
    command: D,
    ...[input]: InputArgument<D>
  ): Promise<OutputOf<D>> {
    const key = crypto.randomUUID();
    return this.#ask(key, command, { type: 'command', key, player, name: nameOf(command), input });
  }

  read<D extends ViewRef>(
    player: Speaker,
    view: D,
    ...[input]: InputArgument<D>
  ): Promise<OutputOf<D>> {
    const id = crypto.randomUUID();
    return this.#ask(id, view, { type: 'read', id, player, name: nameOf(view), input });
  }

  query<D extends QueryRef>(
    player: Speaker,
    query: D,
    ...[input]: InputArgument<D>
  ): Promise<OutputOf<D>> {
    const id = crypto.randomUUID();
    return this.#ask(id, query, { type: 'query', id, player, name: nameOf(query), input });
  }

  /** It ends when it is released, or its player goes. */
  watch<D extends ViewRef>(
    player: Speaker,
    view: D,
    listener: (outcome: Outcome<OutputOf<D>>) => void,
    input?: InputOf<D>,
  ): Release {
    const id = crypto.randomUUID();
    const entry = { type: 'watch', id, player, name: nameOf(view), input } as const;
    this.#send(id, { entry, listener: (answer) => listener(outcomeOf(view, answer)) });
    return () => {
      if (this.#open.delete(id)) this.#queue.push({ type: 'unwatch', id, player });
    };
  }

  /**
   * Makes one exchange, after any that is under way. If it rejects, nothing is lost: call it again.
   * With `isFresh`, forget every figure, since those that are there follow as events.
   */
  exchange(): Promise<EngineAnswer & { readonly isFresh: boolean }> {
    const next = this.#last.then(() => this.#exchange());
    this.#last = next.catch(() => undefined);
    return next;
  }

  async #exchange(): Promise<EngineAnswer & { readonly isFresh: boolean }> {
    const cursor = this.#cursor;
    const send = this.#queue.slice(0, ENTRIES_AN_EXCHANGE);
    const positions = cursor === undefined ? [] : [...this.#positions.values()];
    let answer: EngineAnswer;
    try {
      answer = await this.#sync({ cursor, positions, send });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'gateway.unknown-cursor')) throw error;
      this.#startAgain();
      return this.#exchange();
    }
    this.#cursor = answer.cursor;
    this.#queue.splice(0, send.length);
    for (const position of positions)
      if (this.#positions.get(position.player) === position)
        this.#positions.delete(position.player);
    for (const { list, index, code, message } of answer.refused) {
      const entry = list === 'send' ? send[index] : undefined;
      if (entry?.type === 'join')
        answer.events.push({ type: 'goodbye', player: entry.player, code, message });
      else if (entry && entry.type !== 'leave')
        this.#answer('key' in entry ? entry.key : entry.id, { ok: false, code, message });
    }
    for (const event of answer.events) this.#take(event);
    return { ...answer, isFresh: cursor === undefined };
  }

  #startAgain(): void {
    this.#cursor = undefined;
    this.#queue = [
      ...Array.from(this.#joins.values(), (join) => ({ type: 'join', ...join }) as const),
      ...Array.from(this.#open.values(), ({ entry }) => entry),
    ];
  }

  #take(event: EngineEvent): void {
    if (event.type === 'result') this.#answer(event.key, event.answer);
    else if (event.type === 'view') this.#answer(event.id, event.answer);
    else if (event.type === 'goodbye') this.#forget(event.player);
    // A position from before the move would undo it.
    else if (event.type === 'move') this.#positions.delete(event.player);
    else if (event.type === 'welcome') {
      // A code is good once, and a later join needs none.
      const join = this.#joins.get(event.player);
      if (join) this.#joins.set(event.player, { ...join, linkCode: undefined });
    }
  }

  #answer(id: string, answer: Answer): void {
    const open = this.#open.get(id);
    if (open?.entry.type !== 'watch') this.#open.delete(id);
    open?.listener(answer);
  }

  async #ask<D extends CommandRef | ViewRef | QueryRef>(
    id: string,
    reference: D,
    entry: EngineEntry,
  ): Promise<OutputOf<D>> {
    const answer = await new Promise<Answer>((listener) => this.#send(id, { entry, listener }));
    return valueOf(outcomeOf(reference, answer));
  }

  #send(id: string, open: Open): void {
    this.#open.set(id, open);
    this.#queue.push(open.entry);
  }

  #forget(player: string): void {
    this.#joins.delete(player);
    this.#positions.delete(player);
    for (const [id, { entry }] of this.#open)
      if (entry.type === 'watch' && entry.player === player) this.#open.delete(id);
  }
}
