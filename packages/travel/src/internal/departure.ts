import { Refusal, type Phrase } from '@applejack/core';
import { Departed, Departing, FareCollectors, JourneyBegun } from '../contract.ts';
import type { Journey } from '../ports.ts';
import type { Travel } from '../services.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import type { Reconciler } from './reconciler.ts';
import type { Route } from './settings.ts';
import { Stamps } from './tables.ts';

/** In characters of JSON. */
const MAX_LUGGAGE = 8_000_000;

export function requireRoute({ settings: { routes } }: Deps, id: string): Route {
  const route = Object.hasOwn(routes, id) ? routes[id] : undefined;
  if (!route) throw new Refusal(Say.UnknownRoute());
  return route;
}

export function createTravel(deps: Deps, reconciler: Reconciler | undefined): Travel {
  const { accounts, characters, clock, events, random, registries, store, travel, travellers } =
    deps;
  const stamps = store.open(Stamps);
  const collectors = registries.open(FareCollectors);

  return {
    fareOf: (characterId, id) =>
      collectors.all()[0]?.priceOf(characterId, id, requireRoute(deps, id).fare) ?? 0,

    whyNot(characterId, id): Phrase | undefined {
      const { world } = requireRoute(deps, id);
      if (!reconciler) return Say.NeedsPostgres();
      if (world === reconciler.here) return Say.SameWorld();
      if (reconciler.isOutdated(characterId)) return Say.Outdated();
      const fare = travel.fareOf(characterId, id);
      return (
        travellers.whyNotLeave(characterId) ??
        (fare ? collectors.all()[0]?.whyNotCharge(characterId, fare) : undefined)
      );
    },

    depart(characterId, route, { name: otherName } = {}): string {
      const { accountId, name } = characters.require(characterId);
      const { world: to, arrival = null, allowsEngines } = requireRoute(deps, route);
      const reason = travel.whyNot(characterId, route);
      if (reason ?? !reconciler) throw new Refusal(reason ?? Say.NeedsPostgres());
      const [from, fare] = [reconciler.here, travel.fareOf(characterId, route)];

      return store.transact('travel.depart', () => {
        events.propose(Departing, { characterId, accountId, route, to, fare, allowsEngines });
        const refund = fare ? collectors.all()[0]?.charge(characterId, fare) : undefined;
        const luggage = travellers.takeOut(characterId, { isForced: false });
        if (JSON.stringify(luggage).length > MAX_LUGGAGE) throw new Refusal(Say.TooMuchLuggage());
        const last = stamps.get(characterId)?.journey;
        const journey: Journey = {
          id: random.id(),
          characterId,
          number: (last?.number ?? 0) + 1,
          holder: to,
          state: 'waiting',
          from,
          to,
          home: last?.home ?? from,
          arrival,
          account: { accountId, name: accounts.get(accountId)?.name ?? name },
          names: [last?.names[0] ?? name, ...(otherName === undefined ? [] : [otherName])],
          leftAtMs: clock.realNow(),
          refund: refund ?? null,
          refusal: null,
        };
        stamps.put({ id: characterId, journey, luggage, isCalledOff: false });
        events.publish(Departed, {
          characterId,
          accountId,
          journeyId: journey.id,
          from,
          to,
          route,
          fare,
        });
        deps.notices.send({ accountId }, JourneyBegun, { characterId });
        store.afterCommit(() => reconciler.wake(characterId, { hasJustLeft: true }));
        return journey.id;
      });
    },

    callOff(characterId): void {
      const stamp = stamps.get(characterId);
      if (!stamp || !travellers.isAway(characterId)) throw new Refusal(Say.NotUnderWay());
      if (!reconciler) throw new Refusal(Say.NeedsPostgres());
      store.transact('travel.call-off', () => {
        stamps.put({ ...stamp, isCalledOff: true });
        store.afterCommit(() => reconciler.wake(characterId));
      });
    },
  };
}
