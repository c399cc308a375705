import { type ContentSet, type EntryOf, type Phrase } from '@applejack/core';
import { VEHICLE_KIND } from '@applejack/vehicles/contract';
import { ThingKinds, pointOf, type Place, type Point } from '@applejack/world';
import { DeliveryKind, DispatcherKind, FareKind, type Route } from './content.ts';
import type { Deps } from './deps.ts';
import { word } from './messages.ts';
import type { Stop } from './tables.ts';

const DOORSTEP_METRES = 2;
/** For reading the task, and for handing over. */
const SPARE_MS = 8000;

export interface Routes {
  readonly dispatchers: ContentSet<EntryOf<typeof DispatcherKind>>;
  /** Those that this town's map and modules allow. */
  offered(): Route[];
  /** For every 100 m. */
  rateOf(route: Route): number;
  /** Draws an errand's stops, starting from a point. There are none if too few are far enough apart. */
  draw(route: Route, from: Point): Stop[];
}

/** The parcel, or each passenger. */
export const loadsOf = (route: Route): Phrase[] =>
  'parcel' in route
    ? [word(route.id, 'parcel', route.parcel)]
    : route.passengers.map((name, index) => word(route.id, `passenger-${index + 1}`, name));

export function provideRoutes(deps: Deps): Routes {
  const { clock, content, log, messages, random, registries, settings, space, world } = deps;
  const dispatchers = content.provide(DispatcherKind);
  const deliveries = content.provide(DeliveryKind);
  const fares = content.provide(FareKind);
  const thingKinds = registries.open(ThingKinds);
  const all = (): Route[] => [...deliveries.all(), ...fares.all()];

  messages.declare(() => [
    ...[...dispatchers.all(), ...all()].map(({ id, name }) => word(id, 'name', name)),
    ...dispatchers
      .all()
      .flatMap(({ id, caption }) => (caption ? word(id, 'caption', caption) : [])),
    ...all().flatMap(({ id, description }) =>
      description ? word(id, 'description', description) : [],
    ),
    ...all().flatMap(loadsOf),
  ]);

  clock.afterStart(() => {
    const named = [
      ...dispatchers.all().map(({ place }) => place),
      ...all().flatMap(({ stops }) => stops),
    ];
    const absent = [...new Set(named)].filter((name) => !world.place(name));
    if (absent.length)
      log.info(`Errands pass over the places that this map lacks: ${absent.join(', ')}.`);
  });

  const placesOf = ({ stops }: Route): Place[] =>
    [...new Set(stops)]
      .flatMap((name) => world.place(name) ?? [])
      .filter(({ instance }) => !instance);

  /** Outside the door of a place that has one, since it may be locked. */
  function doorstepOf({ name }: Place): Point {
    const inside = world.spotAt(name);
    const door = world.doors('').find(({ place }) => place === name);
    if (!door) return inside;
    const [x, y] = [door.x + door.width / 2, door.y + door.height / 2];
    const outside =
      door.width >= door.height
        ? { x, y: y + Math.sign(y - inside.y) * DOORSTEP_METRES, z: door.z }
        : { x: x + Math.sign(x - inside.x) * DOORSTEP_METRES, y, z: door.z };
    return space.isOpen(outside) ? pointOf(outside) : inside;
  }

  function isPossible(route: Route): boolean {
    if (!('parcel' in route)) return !!thingKinds.get(VEHICLE_KIND) && placesOf(route).length > 1;
    const place = dispatchers.get(route.dispatcher)?.place;
    return place !== undefined && !!world.place(place) && placesOf(route).length > 0;
  }

  const rateOf = ({ payPer100Metres }: Route): number =>
    Math.max(1, Math.round((payPer100Metres * settings.payPercent) / 100));

  return {
    dispatchers,
    rateOf,
    offered: () => all().filter(isPossible),
    draw(route, from): Stop[] {
      const isFare = !('parcel' in route);
      const count = isFare ? 2 : route.stopCount;
      const spots = placesOf(route).map((place) => ({ place: place.name, at: doorstepOf(place) }));
      const stops: Stop[] = [];
      while (stops.length < count) {
        const last = stops.at(-1)?.at ?? from;
        const fitting = spots.filter(({ place, at }) => {
          const metres = space.distance(last, at);
          const isNew = stops.every((stop) => stop.place !== place);
          return isNew && metres >= settings.leastLegMetres && metres < Infinity;
        });
        if (!fitting.length) return isFare ? [] : stops;
        const next = random.pick(fitting);
        const metres = space.distance(last, next.at);
        const pay = Math.round((metres * rateOf(route)) / 100);
        const tip = Math.round((pay * route.tipPercent) / 100);
        const allowedMs = Math.round((metres / route.metresPerSecond) * 1000) + SPARE_MS;
        stops.push({ ...next, pay, tip, allowedMs });
      }
      return isFare ? payAtTheEnd(stops) : stops;
    },
  };
}

/** A passenger pays on arrival, for the way to the pick-up too. */
function payAtTheEnd(stops: readonly Stop[]): Stop[] {
  const total = (part: 'pay' | 'tip'): number => stops.reduce((sum, stop) => sum + stop[part], 0);
  return stops.map((stop, index) =>
    index ? { ...stop, pay: total('pay'), tip: total('tip') } : { ...stop, pay: 0, tip: 0 },
  );
}
