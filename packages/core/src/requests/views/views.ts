import type { Call } from '../../api/commands.ts';
import type { Follower, MemoKey, ViewDefinition, Views } from '../../api/views.ts';
import { Claims } from '../../runtime/claims.ts';
import type { Scope } from '../../runtime/scope.ts';
import type { Delivery } from '../../state/journal.ts';
import { Topic } from '../../state/tracking.ts';
import type { Actor } from '../../values/actor.ts';
import type { Json } from '../../values/json.ts';
import { CoreMessages, Refusal, type Outcome } from '../../values/refusal.ts';
import type { Release } from '../../values/release.ts';
import { refusePromise } from '../../values/synchronous.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import { parseReadInput } from '../input.ts';
import type { RequestParts } from '../parts.ts';
import { Followers, type Parts as FollowerParts } from './followers.ts';
import { isSame } from './is-same.ts';
import { keyFrom, memo } from './memo.ts';
import { outputChecker } from './output.ts';
import { Watch, type Compute } from './watch.ts';

interface Provided {
  readonly view: ViewDefinition;
  readonly select: (call: Call) => unknown;
  readonly check: (value: unknown) => Json;
  /** The first value of the latest watch. Many views, such as the map, are the same for all, who then hold one copy. */
  first?: Json;
}

type Parts = FollowerParts &
  Pick<
    RequestParts,
    | 'access'
    | 'attribution'
    | 'backlog'
    | 'budget'
    | 'callerQueues'
    | 'hold'
    | 'outcomes'
    | 'tracker'
    | 'transactions'
    | 'viewRateLimit'
  >;

/** Computes views, and computes a watched one again, once a group, when what it read has changed. */
export class ViewEngine {
  readonly followers: Followers;
  readonly #parts: Parts;
  readonly #provided: Claims<Provided>;
  readonly #everything: Topic;
  #isRefreshing = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.followers = new Followers(parts);
    this.#provided = new Claims('view', new Topic(parts.tracker));
    this.#everything = new Topic(parts.tracker);
  }

  bind(scope: Scope): Views {
    return {
      provide: (view, select) =>
        this.#provide(scope, view, uncheckedCast(select), outputChecker(view)),
      reader: () => this.#parts.tracker.current,
      signal: () => new Topic(this.#parts.tracker),
      memo: <T, K extends MemoKey>(compute: (...key: K) => T) => {
        // It may run outside any view of its owner's, to settle a doubt.
        const owned = scope.isPlugin ? scope.wrap('A memo', compute) : compute;
        const shared = memo(this.#parts.tracker, (...key: K) => {
          this.#everything.read();
          return owned(...key);
        });
        // A transaction's writes are announced at its commit, so until then a kept result may be wrong.
        return (...key: K): T => (this.#isRefreshing ? shared : compute)(...keyFrom(key));
      },
      follow: (read, react): Follower => {
        const readAll = (key: string): ReturnType<typeof read> => {
          this.#everything.read();
          return read(key);
        };
        return this.followers.create(
          scope,
          scope.wrap('A follower', readAll),
          scope.wrap('A follower', react),
        );
      },
      list: () => this.#provided.all().map(({ value }) => value.view),
    };
  }

  /** `Views.provide` for core's views that check and freeze their values as they make them. */
  checkedProvider(core: Scope): Views['provide'] {
    return (view, select) => this.#provide(core, view, uncheckedCast(select), uncheckedCast<Json>);
  }

  /** For a change that no view could have tracked, such as a service being replaced. */
  refreshAll(): void {
    this.#everything.changed();
  }

  read(actor: Actor, name: string, input: unknown): Promise<Outcome<Json>> {
    const { callerQueues, hold, outcomes, transactions } = this.#parts;
    if (!this.#parts.viewRateLimit.take(actor) || callerQueues.isFull(actor))
      return Promise.resolve(outcomes.refusal(actor, CoreMessages.rateLimited()));
    const enqueue = (): Promise<Outcome<Json>> =>
      callerQueues.run(actor, () =>
        hold.blocks(name)
          ? hold.after(name, enqueue)
          : outcomes.whenDurable(
              actor,
              transactions.readOnly(`The view ${name}`, () => this.#admit(actor, name, input)()),
            ),
      );
    return enqueue();
  }

  /** A refusal does not end the watch: a value follows when its cause goes away, unless that was the rate. */
  watch(
    actor: Actor,
    name: string,
    input: unknown,
    listener: (outcome: Outcome<Json>) => void,
  ): Release {
    const { backlog, outcomes, viewRateLimit } = this.#parts;
    const refuse: Compute = () => outcomes.refusal(actor, CoreMessages.rateLimited());
    const admit = viewRateLimit.take(actor)
      ? (): Compute => this.#admit(actor, name, input)
      : (): Compute => refuse;
    const watch = new Watch(this.#parts, { watcher: actor, viewName: name, admit, listener });
    backlog.prioritise(watch);
    return () => watch.stop();
  }

  /** Recomputes the watches that are due, and gives their updates. */
  takeUpdates(): Delivery[] {
    // A plugin's views and panels would blink while it restarts.
    if (this.#parts.hold.isTotal) return [];
    this.#isRefreshing = true;
    const deliveries = this.#parts.backlog.take();
    this.#isRefreshing = false;
    return deliveries;
  }

  #provide(
    scope: Scope,
    view: ViewDefinition,
    select: Provided['select'],
    check: Provided['check'],
  ): Release {
    const release = this.#provided.add(scope, view.name, {
      view,
      check,
      select: scope.wrap(`The view ${view.name}`, select),
    });
    this.#parts.access.declareFor(scope, view);
    return release;
  }

  /** Checks the caller and the input, and gives the function that computes the view for them. Both may only read. */
  #admit(caller: Actor, name: string, raw: unknown): Compute {
    const { access, attribution, outcomes } = this.#parts;
    this.#everything.read();
    const claim = this.#provided.get(name);
    const label = `The view ${name}`;
    const fail = (error: unknown): Outcome<Json> =>
      outcomes.failure(caller, error, claim?.scope.id, label);
    try {
      if (!claim?.scope.isReady)
        throw new Refusal(CoreMessages.unknownView({ name: name.slice(0, 100) }));
      const { view, select, check } = claim.value;
      const input = attribution.enter(claim.scope, () => parseReadInput(view.input, raw));
      const actor = access.withCharacter(caller);
      access.admit(actor, view);
      let isFirst = true;
      return () => {
        try {
          const selected = select({ actor, input });
          refusePromise(selected, label);
          const value = check(selected);
          if (!isFirst) return { ok: true, value };
          isFirst = false;
          const { first = null } = claim.value;
          return { ok: true, value: (claim.value.first = isSame(first, value) ? first : value) };
        } catch (error) {
          return fail(error);
        }
      };
    } catch (error) {
      return () => fail(error);
    }
  }
}
