import type { FunctionComponent } from 'preact';
import type { IconName } from './icon.tsx';

/** A toolbar button and its key. Both open and close a window. */
export interface Tool {
  readonly window: string;
  /** A capital letter. */
  readonly key: string;
  readonly icon: IconName;
  readonly label: string;
  /** A hook: how many things wait there for the player. */
  readonly useCount?: () => number | undefined;
  /** A hook: whether this character has the tool. By default all do. */
  readonly useIsShown?: () => boolean;
}

/** The areas of the HUD. `scene` is behind the rest, and `status` is under the character's name. */
export type HudArea = 'scene' | 'status' | 'bottomLeft' | 'prompts' | 'topRight' | 'bottomRight';

/** What a feature adds to the game's page. */
export interface Feature {
  /** The ids of the modules that it needs. Unless all are running, it adds nothing. */
  readonly modules: readonly string[];
  /** By the name that an interaction or a tool opens. */
  readonly windows?: Readonly<Record<string, FunctionComponent>>;
  readonly tools?: readonly Tool[];
  readonly hud?: Readonly<Partial<Record<HudArea, FunctionComponent>>>;
  /** The keys that its HUD parts handle, with their meanings, for the options window. */
  readonly keys?: Readonly<Record<string, string>>;
}
