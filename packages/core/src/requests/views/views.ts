import type { Call } from '../../api/commands.ts';
import type { Follower, MemoKey, ViewDefinition, Views } from '../../api/views.ts';
import { Claims } from '../../runtime/claims.ts';
import type { Scope } from '../../runtime/scope.ts';
import type { Delivery } from '../../state/journal.ts';
import { Observer, Topic } from '../../state/tracking.ts';
import type { Actor } from '../../values/actor.ts';
import type { Json } from '../../values/json.ts';
import { CoreMessages, Refusal, type Outcome } from '../../values/refusal.ts';
import type { Release } from '../../values/release.ts';
import { refusePromise } from '../../values/synchronous.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import { parseReadInput } from '../input.ts';
import type { RequestParts } from '../parts.ts';
import { Followers, type Parts as FollowerParts } from './followers.ts';
import { memo } from './memo.ts';
import { outputChecker } from './output.ts';
import type { Watch } from './own-updates.ts';

interface Provided {
  readonly view: ViewDefinition;
  readonly select: (call: Call) => unknown;
  readonly check: (value: unknown) => Json;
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
      provide: (view, select): Release => {
        const release = this.#provided.add(scope, view.name, {
          view,
          check: outputChecker(view),
          select: uncheckedCast(scope.wrap(`The view ${view.name}`, select)),
        });
        this.#parts.access.declareFor(scope, view);
        return release;
      },
      signal: () => new Topic(this.#parts.tracker),
      memo: <T, K extends MemoKey>(compute: (...key: K) => T) => {
        // It may run outside any view of its owner's, to settle a doubt.
        const owned = scope.isPlugin ? scope.wrap('A memo', compute) : compute;
        const shared = memo(this.#parts.tracker, (...key: K) => {
          this.#everything.read();
          return owned(...key);
        });
        // A transaction's writes are announced at its commit, so until then a kept result may be wrong.
        return (...key: K): T => (this.#isRefreshing ? shared(...key) : compute(...key));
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

  /** For a change that no view could have tracked, such as a service being replaced. */
  refreshAll(): void {
    this.#everything.changed();
  }

  read(actor: Actor, name: string, input: unknown): Promise<Outcome<Json>> {
    const { callerQueues, hold, outcomes } = this.#parts;
    if (!this.#parts.viewRateLimit.take(actor) || callerQueues.isFull(actor))
      return Promise.resolve(outcomes.refusal(actor, CoreMessages.rateLimited()));
    const enqueue = (): Promise<Outcome<Json>> =>
      callerQueues.run(actor, () =>
        hold.blocks(name)
          ? hold.after(name, enqueue)
          : outcomes.whenDurable(actor, this.#compute(actor, name, input)),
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
    const { backlog, budget, outcomes, tracker, transactions } = this.#parts;
    const isTooFast = !this.#parts.viewRateLimit.take(actor);
    let isWatching = true;
    const observer = new Observer(() => {
      backlog.add(watch);
    });
    const update = (): Outcome<Json> | undefined =>
      transactions.readOnly(`The view ${name}`, () => observer.isOutdated())
        ? tracker.track(observer, () => this.#compute(actor, name, input))
        : undefined;
    const refresh = (): Delivery | undefined => {
      const outcome = isTooFast
        ? outcomes.refusal(actor, CoreMessages.rateLimited())
        : budget.spend(actor, update);
      if (!outcome) return undefined;
      return (isDurable) => {
        if (isDurable && isWatching) budget.spend(actor, () => listener(outcome));
      };
    };
    const watch: Watch = { watcher: actor, viewName: name, refresh };
    backlog.prioritise(watch);
    return () => {
      isWatching = false;
      backlog.remove(watch);
      observer.forget();
    };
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

  #compute(caller: Actor, name: string, raw: unknown): Outcome<Json> {
    const { access, attribution, outcomes, transactions } = this.#parts;
    this.#everything.read();
    const claim = this.#provided.get(name);
    try {
      if (!claim?.scope.isReady)
        throw new Refusal(CoreMessages.unknownView({ name: name.slice(0, 100) }));
      const { view, select, check } = claim.value;
      const input = attribution.enter(claim.scope, () => parseReadInput(view.input, raw));
      const value = transactions.readOnly(`The view ${name}`, () => {
        const actor = access.withCharacter(caller);
        access.admit(actor, view);
        return select({ actor, input });
      });
      refusePromise(value, `The view ${name}`);
      return { ok: true, value: check(value) };
    } catch (error) {
      return outcomes.failure(caller, error, claim?.scope.id, `The view ${name}`);
    }
  }
}
