import type { Look } from '@applejack/characters';
import { defineRegistry, defineService, type Text } from '@applejack/core';
import type { Pose } from './contract.ts';
import type { Spot } from './markers.ts';

/** Names an NPC: its kind, and an id that is unique within the kind. */
export interface NpcKey {
  readonly kind: string;
  readonly id: string;
}

/** A person whom nobody plays. One whose place is not on the map is left out. */
export interface Npc {
  readonly id: string;
  readonly name: Text;
  /** A second line, such as a trade. */
  readonly caption?: Text;
  /** What is left out is picked by its id. */
  readonly look?: Partial<Look>;
  readonly at: Spot;
  /** In degrees clockwise from the top of the map. The default is 180. */
  readonly heading?: number;
  /** It walks from `at` to each of these round the walls, and back, for ever. There are 32 at most. */
  readonly route?: readonly Spot[];
  /** How long it stands at `at`, and at each stop of its route. The default is 4. */
  readonly pauseSeconds?: number;
  /** The default is 1.2. */
  readonly metresPerSecond?: number;
}

/** Says which NPCs of one kind there are. They are never stored. Each method works as a view does, and may only read. */
export interface NpcKind {
  /** In its owner's namespace, such as `errands.dispatcher`. */
  readonly name: string;
  /** Those that everyone sees. A change reaches every player, so it should be rare. */
  all?(): readonly Npc[];
  /** Those that only this character sees and can reach. */
  of?(viewerId: string): readonly Npc[];
}

/** Where modules and plugins add NPCs. What can be done with one is offered through `Interactions`. */
export const NpcKinds = defineRegistry<NpcKind>('world.npc-kinds', { keyOf: ({ name }) => name });

/** The NPCs, as one character finds them. */
export interface Npcs {
  /** Where it is now. Nothing if there is no such NPC for this character. */
  poseOf(characterId: string, npc: NpcKey): Pose | undefined;
  /** A walker counts for three seconds after it has passed, so that an offer can still be taken. */
  isInReach(characterId: string, npc: NpcKey): boolean;
  /** Throws the `Refusal` `world.out-of-reach`, also if there is no such NPC. */
  requireReach(characterId: string, npc: NpcKey): void;
  /** Has it say something to the character. After the commit, a walker stops for a moment and faces them. */
  say(characterId: string, npc: NpcKey, text: Text): void;
}
export const Npcs = defineService<Npcs>('Npcs');
