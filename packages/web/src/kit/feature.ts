import type { FunctionComponent } from 'preact';

/** The areas of the HUD. `scene` is behind the rest. */
export type HudArea = 'scene' | 'bottomLeft' | 'bottomMiddle' | 'topRight' | 'bottomRight';

/** What a feature adds to the game's page. */
export interface Feature {
  /** The ids of the modules that it needs. Unless all are running, it adds nothing. */
  readonly modules: readonly string[];
  /** By name, windows that need what no plugin may have, such as the login. Others are client code. */
  readonly windows?: Readonly<Record<string, FunctionComponent>>;
  readonly hud?: Readonly<Partial<Record<HudArea, FunctionComponent>>>;
  /** The keys that its HUD parts handle, with their meanings, for the options window. */
  readonly keys?: Readonly<Record<string, string>>;
}
