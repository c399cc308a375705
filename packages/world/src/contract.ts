import { defineCommand, defineEvent, definePermission, defineView } from '@applejack/core';
import { z } from 'zod';

export { isOpen, step, type Point, type Terrain } from './internal/terrain.ts';

const CharacterId = z.string().min(1).max(100);
const PlaceName = z.string().min(1).max(100);
const Coordinates = { x: z.number(), y: z.number() };
const Run = z.boolean().optional();

/** How often the server moves everyone. */
export const TICK_MS = 50;

const Place = z.object({
  name: z.string(),
  label: z.string(),
  ...Coordinates,
  width: z.number(),
  height: z.number(),
});

/** A named rectangle, in metres. `x` and `y` are its top left corner. */
export type Place = Readonly<z.output<typeof Place>>;

/** A character was put somewhere without walking there. */
export const CharacterTeleported = defineEvent(
  'world.teleported',
  z.object({ characterId: CharacterId, ...Coordinates }),
);

/** Lets staff move any character. */
export const TeleportCharacters = definePermission({
  name: 'world.teleport',
  description: 'Teleport any character',
  roles: ['admin'],
});

/** Only the direction counts, not its length. Speed limits decide who may move, not the gate. */
export const Steer = defineCommand({
  name: 'world.steer',
  description: 'Keep moving in a direction. 0, 0 stops',
  tolerates: 'all',
  input: z.object({ ...Coordinates, run: Run }),
});

/** It answers at once. `arrivesInMs` holds for as long as the character's speed does. */
export const Walk = defineCommand({
  name: 'world.walk',
  description: 'Walk to a place, or to x and y, around any walls',
  tolerates: 'all',
  input: z
    .object({
      place: PlaceName.optional(),
      x: z.number().optional(),
      y: z.number().optional(),
      run: Run,
    })
    .refine(
      ({ place, x, y }) =>
        place === undefined
          ? x !== undefined && y !== undefined
          : x === undefined && y === undefined,
      'Give either place, or both x and y',
    ),
  output: z.object({ arrivesInMs: z.int() }),
});

/** It works for offline characters too. */
export const Teleport = defineCommand({
  name: 'world.teleport',
  description: 'Put a character at a place',
  actor: 'any',
  permission: TeleportCharacters,
  input: z.object({ characterId: CharacterId, place: PlaceName }),
});

/** The map, in metres. Its value is a `Terrain`, as `step` needs. */
export const MapView = defineView({
  name: 'world.map',
  description: 'The walls and places of the town, in metres',
  actor: 'any',
  output: z.object({
    width: z.number(),
    height: z.number(),
    tileSize: z.number(),
    walls: z.array(z.string()),
    places: z.array(Place),
  }),
});

/** A watch of it is updated five times a second on the move, and at each start and stop. */
export const PositionView = defineView({
  name: 'world.position',
  description: 'Where you are, and the places that you are at',
  output: z.object({ ...Coordinates, places: z.array(z.string()), isMoving: z.boolean() }),
});

/** The nearest 100 at most, in order of id. A watch of it lags by up to 400 ms. */
export const NearbyView = defineView({
  name: 'world.nearby',
  description: 'The other characters that you can see',
  output: z.object({
    characters: z.array(z.object({ id: z.string(), name: z.string(), inReach: z.boolean() })),
  }),
});
