import {
  defineRegistry,
  type CommandDefinition,
  type JsonObject,
  type Text,
} from '@applejack/core';

/** A command that a client offers with one press. It is left out in a condition that it does not tolerate. */
export interface AimAction {
  readonly label: Text;
  readonly command: CommandDefinition;
  readonly input?: JsonObject;
  /** The lowest comes first, and gets the key. The default is 100. */
  readonly order?: number;
}

/** A command that a player aims, such as a shot or a throw. The client adds a `heading` to its input. */
export interface Aim extends AimAction {
  readonly caption?: Text;
  /** The URL of a picture. */
  readonly icon?: string;
  /** How far it carries, for the client to draw. */
  readonly metres: number;
  /** The least time between two presses. The command must still check it. */
  readonly everyMs: number;
}

/** Each method works as a view does, and may only read. It runs for every player, so read no position. */
export interface AimSource {
  /** What a press does now, in place of walking or interacting. The lowest `order` counts. */
  aim?(characterId: string): Aim | undefined;
  /** Ways to start or stop aiming, such as drawing a tool and putting it away. */
  actions?(characterId: string): readonly AimAction[];
}

/** Where modules and plugins say what a player aims. */
export const Aims = defineRegistry<AimSource>('world.aims');
