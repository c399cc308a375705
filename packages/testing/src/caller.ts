import {
  PanelView,
  Refusal,
  type Actor,
  type Audience,
  type CommandDefinition,
  type Frozen,
  type Json,
  type JsonObject,
  type NoticeDefinition,
  type Outcome,
  type QueryDefinition,
  type Release,
  type ShownPanelAction,
  type ViewDefinition,
} from '@applejack/core';
import type { DispatchOptions, Kernel, LogRecord, SentNotice } from '@applejack/core/host';
import type { z } from 'zod';
import { inputOf, openPanel, type OpenedPanel } from './opened-panel.ts';

type InputOf<D extends { readonly input: z.ZodType }> = Frozen<z.input<D['input']>>;

/** A view that is being watched. */
export interface Watch {
  /** Every update so far, oldest first. */
  readonly updates: readonly Outcome<Json>[];
  readonly stop: Release;
}

/** What callers need of their game. */
export interface Stage {
  readonly kernel: Kernel;
  readonly logs: readonly LogRecord[];
  readonly sentNotices: readonly SentNotice[];
}

/** Acts and looks as one actor, through the same gate as a client. It outlasts restarts. */
export class Caller {
  readonly actor: Actor;
  readonly #stage: Stage;

  constructor(stage: Stage, actor: Actor) {
    this.#stage = stage;
    this.actor = actor;
  }

  /** Resolves to the command's result, or rejects with its `Refusal`. */
  run<D extends CommandDefinition>(
    command: D,
    input?: InputOf<D>,
    options?: DispatchOptions,
  ): Promise<z.output<D['output']>>;
  run(command: string, input?: unknown, options?: DispatchOptions): Promise<Json>;
  async run(
    command: CommandDefinition | string,
    input?: unknown,
    options?: DispatchOptions,
  ): Promise<unknown> {
    return this.#valueOf(await this.attempt(command, input, options));
  }

  /** Resolves to the command's outcome, whether it was refused or not. */
  attempt(
    command: CommandDefinition | string,
    input?: unknown,
    options?: DispatchOptions,
  ): Promise<Outcome<Json>> {
    return this.#stage.kernel.dispatch(this.actor, nameOf(command), input, options);
  }

  /** Resolves to the view's value, or rejects with its `Refusal`. */
  view<D extends ViewDefinition>(view: D, input?: InputOf<D>): Promise<z.output<D['output']>>;
  view(view: string, input?: unknown): Promise<Json>;
  async view(view: ViewDefinition | string, input?: unknown): Promise<unknown> {
    return this.#valueOf(await this.#stage.kernel.readView(this.actor, nameOf(view), input));
  }

  /** Resolves to the query's answer, or rejects with its `Refusal`. */
  query<D extends QueryDefinition>(query: D, input?: InputOf<D>): Promise<z.output<D['output']>>;
  query(query: string, input?: unknown): Promise<Json>;
  async query(query: QueryDefinition | string, input?: unknown): Promise<unknown> {
    return this.#valueOf(await this.#stage.kernel.query(this.actor, nameOf(query), input));
  }

  /** Resolves to a panel whose buttons can be pressed, or rejects with its `Refusal`. */
  async panel(name: string, input?: JsonObject): Promise<OpenedPanel> {
    return openPanel(await this.view(PanelView, { name, input }), (action, values) =>
      this.press(action, values),
    );
  }

  /** As a panel's `press`, for an action that was picked out before, or by more than its label. */
  async press(action: ShownPanelAction, values?: JsonObject): Promise<Json> {
    if ('command' in action) return this.run(action.command, inputOf(action, values));
    throw new Error(`"${action.label}" opens ${action.panel}, and runs nothing.`);
  }

  /** Resolves once the first update has arrived. The watch ends with a restart. */
  async watch(view: ViewDefinition | string, input?: unknown): Promise<Watch> {
    const { kernel } = this.#stage;
    const updates: Outcome<Json>[] = [];
    const stop = kernel.watchView(this.actor, nameOf(view), input, (outcome) =>
      updates.push(outcome),
    );
    await kernel.durable();
    return { updates, stop };
  }

  /** The payloads of every notice of this kind that was sent to this caller. */
  notices<S extends z.ZodType>({ name, schema }: NoticeDefinition<S>): z.output<S>[] {
    return this.#stage.sentNotices
      .filter((notice) => notice.name === name && this.#isIn(notice.to))
      .filter(({ withheldFrom }) => !withheldFrom?.has(this.actor.accountId ?? ''))
      .map((notice) => schema.parse(notice.payloadFor(this.actor.locale)));
  }

  protected get playedCharacterId(): string | undefined {
    return this.actor.characterId;
  }

  /** A refusal is often the echo of a bug, or of a plugin that failed, so it carries the last error. */
  #valueOf(outcome: Outcome<Json>): Json {
    if (outcome.ok) return outcome.value;
    const refusal = new Refusal(outcome.code, outcome.message);
    const logged = this.#stage.logs.findLast(({ level }) => level === 'error');
    if (logged) refusal.cause = new Error(logged.message, { cause: logged.fields?.error });
    throw refusal;
  }

  #isIn(audience: Audience): boolean {
    if (audience === 'everyone') return true;
    if ('accountId' in audience) return audience.accountId === this.actor.accountId;
    const ids = 'characterId' in audience ? [audience.characterId] : audience.characterIds;
    return ids.some((id) => id === this.playedCharacterId);
  }
}

/** A player with an account and a character. */
export class Player extends Caller {
  readonly accountId: string;
  readonly characterId: string;

  constructor(stage: Stage, actor: Actor, characterId: string) {
    super(stage, actor);
    this.accountId = actor.id;
    this.characterId = characterId;
  }

  /** Brings the character into the world, as after a restart or `characters.leave`. */
  async enter(): Promise<void> {
    await this.run('characters.select', { characterId: this.characterId });
  }

  protected override get playedCharacterId(): string {
    return this.characterId;
  }
}

function nameOf(definition: { readonly name: string } | string): string {
  return typeof definition === 'string' ? definition : definition.name;
}
