import type { LiveMap } from '../space/live-map.ts';
import type { BodyIndex } from './body-index.ts';
import type { Motion } from './motion.ts';
import type { Neighbours } from './neighbours.ts';
import type { Positions } from './positions.ts';
import type { Speeds } from './speeds.ts';
import type { Wakeups } from './wakeups.ts';

/** Who is where, and who is moving. Things and actions are built on it. */
export interface MovementParts {
  readonly liveMap: LiveMap;
  readonly bodyIndex: BodyIndex;
  readonly positions: Positions;
  readonly speeds: Speeds;
  readonly motion: Motion;
  readonly inSight: Neighbours;
  readonly inReach: Neighbours;
  readonly wakeups: Wakeups;
}
