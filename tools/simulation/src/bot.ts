import { Presence } from '@applejack/characters';
import {
  Refusal,
  Views,
  canonicalJson,
  type Actor,
  type Json,
  type JsonObject,
  type Outcome,
  type Release,
} from '@applejack/core';
import type { Chance } from './chance.ts';
import { textsIn, type Knowledge } from './knowledge.ts';
import type { Server } from './server.ts';
import type { Tally } from './tally.ts';

const WATCH_COUNT = 4;

/** What the bots of a run share. */
export interface Stage {
  readonly server: Server;
  readonly chance: Chance;
  readonly tally: Tally;
}

/** A view that a bot keeps up to date. */
export interface Watch {
  readonly actor: Actor;
  readonly view: string;
  readonly input: JsonObject;
  latest?: Outcome<Json>;
  stop?: Release;
}

/** A client on a bad line. It does one thing at a time. */
export class Bot {
  readonly actor: Actor;
  characterId = '';
  watches: readonly Watch[] = [];
  readonly #stage: Stage;
  readonly #knowledge: Knowledge;

  constructor(stage: Stage, knowledge: Knowledge, actor: Actor) {
    this.#stage = stage;
    this.#knowledge = knowledge;
    this.actor = actor;
  }

  /** Runs a command, guessing the required fields that are not given. A refusal gives `undefined`. */
  async run(name: string, given: JsonObject = {}, isWild = false): Promise<Json | undefined> {
    const { server, chance, tally } = this.#stage;
    do await server.clock.sleep(chance.int(1, 3) * 50);
    while (server.isInLull);
    const schema = tally.commands.get(name)?.input;
    const input = { ...(schema && this.#knowledge.inputFor(schema, isWild)), ...given };
    const outcome = await this.#send(name, input);
    if (outcome) tally.noteOutcome(name, outcome);
    if (outcome?.ok === false && outcome.message.includes('There is no field'))
      server.problems.push(
        `${name} was offered or sent with a field that it lacks. ${outcome.message}`,
      );
    if (!outcome?.ok) return undefined;
    this.#knowledge.learn(outcome.value);
    return outcome.value;
  }

  /** Reads a view, and remembers what is in it. A refusal gives null. */
  async see(view: string, input: JsonObject = {}): Promise<Json> {
    const outcome = await this.#stage.server.ask((kernel) =>
      kernel.readView(this.actor, view, input),
    );
    if (!outcome?.ok) return null;
    this.#knowledge.learn(outcome.value);
    return outcome.value;
  }

  /** The texts that a view has in one field. */
  async list(field: string, view: string, input?: JsonObject): Promise<string[]> {
    return textsIn(await this.see(view, input)).get(field) ?? [];
  }

  /** Does what the gateway does when a socket opens, and watches a few views. */
  connect(): void {
    const { server, chance } = this.#stage;
    const { accountId } = this.actor;
    try {
      if (accountId) server.service(Presence).resume(accountId);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    this.#stopWatching();
    const views = chance.shuffled(server.service(Views).list()).slice(0, WATCH_COUNT);
    this.watches = views.map(({ name, input }) => {
      const watch: Watch = {
        actor: this.actor,
        view: name,
        input: this.#knowledge.inputFor(input, false),
      };
      watch.stop = server.kernel.watchView(this.actor, name, watch.input, (outcome) => {
        watch.latest = outcome;
      });
      return watch;
    });
  }

  disconnect(): void {
    const { accountId } = this.actor;
    this.#stopWatching();
    const presence = this.#stage.server.service(Presence);
    if (accountId) presence[this.#stage.chance.oneIn(2) ? 'suspend' : 'disconnect'](accountId);
  }

  #stopWatching(): void {
    for (const { stop } of this.watches) stop?.();
    this.watches = [];
  }

  /** Without a key, an action whose answer was lost is not sent again, and gives `undefined`. */
  async #send(name: string, input: JsonObject): Promise<Outcome<Json> | undefined> {
    const { server, chance, tally } = this.#stage;
    const intent = server.witness.begin(this.actor.id, name);
    const idempotencyKey = chance.oneIn(3) ? String(intent.number) : undefined;
    const attempt = async (): Promise<Outcome<Json> | undefined> => {
      const outcome = await server.ask((kernel) =>
        kernel.dispatch(this.actor, name, input, { idempotencyKey }),
      );
      return outcome?.ok === false && outcome.code === 'core.unavailable' ? undefined : outcome;
    };
    const insist = async (): Promise<Outcome<Json>> => {
      for (;;) {
        const outcome = await attempt();
        if (outcome) return outcome;
        tally.note('retries');
        await server.clock.sleep(200);
      }
    };

    const isImpatient = idempotencyKey !== undefined && chance.oneIn(10);
    if (isImpatient) tally.note('retries');
    const [outcome, second] = await Promise.all(
      isImpatient ? [insist(), insist()] : [idempotencyKey ? insist() : attempt()],
    );
    if (outcome) server.witness.noteAnswer(intent, second?.ok ? second : outcome);
    if (!outcome?.ok || !idempotencyKey || !chance.oneIn(5)) return outcome;

    tally.note('retries');
    await server.clock.sleep(chance.int(0, 10) * 50);
    if (canonicalJson(await insist()) !== canonicalJson(outcome))
      server.problems.push(`A retry of action ${intent.number} (${name}) got another answer`);
    return outcome;
  }
}
