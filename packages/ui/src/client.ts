import type { Text } from '@applejack/core';
import type { ShownThing } from '@applejack/world/contract';
import type { FunctionComponent } from 'preact';

/** A toolbar button that opens and closes a window. It replaces any other for that window. */
export interface Tool {
  readonly window: string;
  readonly label: Text;
  /** The name of a picture in `public/`. */
  readonly icon: string;
  /** A capital letter, but not one that walks or acts: W, A, S, D, E or T. The first tool to ask has it. */
  readonly key?: string;
  /** The lowest comes first. The default is 100. */
  readonly order?: number;
}

/**
 * Paints a thing, in metres around its centre and facing right, within its width and height. It is
 * called again when the thing's size, colour, picture or `state` changes.
 */
export type DrawThing = (
  context: CanvasRenderingContext2D,
  thing: ShownThing,
) => void | Promise<void>;

/** What a plugin adds to the page, or replaces there. */
export interface ClientDefinition {
  /** By the name that a tool, an action or `hud.open` opens. Each is drawn in place of that panel. */
  readonly windows?: Readonly<Record<string, FunctionComponent>>;
  readonly tools?: readonly Tool[];
  /** By the kind of thing. */
  readonly things?: Readonly<Record<string, DrawThing>>;
}

/** Gives the default export of `client.ts`. */
export function defineClient(definition: ClientDefinition): ClientDefinition {
  return definition;
}
