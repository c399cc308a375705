import { JsonObject, type Frozen } from '@applejack/core';
import { z } from 'zod';
import { MAX_INSTANCE_LENGTH } from './points.ts';

export const FeatureName = z
  .string()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '_.-]{0,99}$/u,
    'a name is 1 to 100 letters, digits, spaces, hyphens, apostrophes, dots and underscores',
  );
export const Label = z.string().min(1).max(200);
export const Colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'a colour is written as #rrggbb');

export const InstanceName = z.string().min(1).max(MAX_INSTANCE_LENGTH);

/** The fields of a `Point`. */
export const Coordinates = {
  x: z.number(),
  y: z.number(),
  z: z.number().optional(),
  instance: InstanceName.optional(),
};

const Rectangle = {
  x: z.number(),
  y: z.number(),
  width: z.number().min(0),
  height: z.number().min(0),
};

/** The fields of an `Area`. */
const Volume = { ...Coordinates, ...Rectangle, rise: z.number().min(0).optional() };

export const PlaceFields = z.object({
  label: Label,
  /** What happens there, such as `shop` or `stove`. */
  kind: FeatureName.default('place'),
  ...Volume,
  properties: JsonObject.default({}),
});
export const Place = PlaceFields.extend({ name: FeatureName });
/** A named rectangle, in metres. `x` and `y` are its top left corner. */
export type Place = Frozen<z.output<typeof Place>>;

export const ZoneFields = PlaceFields.extend({ kind: FeatureName.default('zone') });
export const Zone = ZoneFields.extend({ name: FeatureName });
/** A named rectangle whose comings and goings are published. */
export type Zone = Frozen<z.output<typeof Zone>>;

export const DoorFields = z.object({
  label: Label,
  ...Volume,
  /** Doors of one group are linked. */
  group: FeatureName.optional(),
  /** The place that it leads into. */
  place: FeatureName.optional(),
  /** The job, or group of jobs, that it is meant for. */
  job: FeatureName.optional(),
  properties: JsonObject.default({}),
});
export const Door = z.object({ id: FeatureName, ...DoorFields.shape });
/** A gap in a wall. While it is closed, every tile that it overlaps is blocked. */
export type Door = Frozen<z.output<typeof Door>>;

export const Building = z.object({
  name: FeatureName,
  label: Label,
  kind: FeatureName.default('building'),
  ...Rectangle,
  colour: Colour.optional(),
});
/** An outline and a sign for clients to draw. No rule reads it. */
export type Building = Frozen<z.output<typeof Building>>;

export const Spawn = z.object({ ...Coordinates, job: FeatureName.optional() });
/** A point at which characters appear: those of one job, or anyone. */
export type Spawn = Frozen<z.output<typeof Spawn>>;
