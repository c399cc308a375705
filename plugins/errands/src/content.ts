import { Money, defineContentKind, reference, type EntryOf } from '@applejack/core';
import { NpcFields } from '@applejack/world';
import { z } from 'zod';

const Label = z.string().min(1).max(60);
/** Not a `reference`, since the routes that come with the plugin must not stop a town that has another map. */
const PlaceName = z.string().min(1).max(100);

const RouteFields = z.object({
  name: Label,
  description: z.string().max(300).default(''),
  /** Each errand draws its own from these. */
  stops: z.array(PlaceName).min(1).max(100),
  /** In a straight line, so that no detour and no short leg pays better. */
  payPer100Metres: Money.positive(),
  /** On top of a leg's pay, for keeping up `metresPerSecond`. */
  tipPercent: z.number().min(0).max(1000).default(25),
  metresPerSecond: z.number().min(0.1).max(100).default(3.2),
});

/** Those who hand out deliveries. */
export const DispatcherKind = defineContentKind({
  name: 'errands.dispatchers',
  schema: NpcFields.extend({ place: PlaceName }),
});

/** Rounds on which a parcel is taken to some stops. */
export const DeliveryKind = defineContentKind({
  name: 'errands.deliveries',
  schema: RouteFields.extend({
    dispatcher: reference(DispatcherKind),
    /** As in "Take the post to the farm". */
    parcel: Label,
    stopCount: z.int().min(1).max(10).default(1),
  }),
});

/** Taxi work: a passenger is driven from one of the stops to another. */
export const FareKind = defineContentKind({
  name: 'errands.fares',
  schema: RouteFields.extend({ passengers: z.array(Label).min(1).max(100) }),
});

/** A delivery or a fare, as content has it. */
export type Route = EntryOf<typeof DeliveryKind> | EntryOf<typeof FareKind>;
