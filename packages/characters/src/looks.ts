import { defineRegistry, defineService } from '@applejack/core';
import type { Appearance, Look } from './contracts/looks.ts';

/** Changes how characters look, as a uniform, a held item or handcuffs do. */
export interface LookLayer {
  /** A higher one is laid over a lower one. A uniform is 100, equipment 200, an emote 300 and a condition 400. */
  readonly order: number;
  /** It works as a view does, and may only read. Everyone sees the same. */
  of(characterId: string): Partial<Look> | undefined;
}

/** Where modules and plugins change how characters look. */
export const LookLayers = defineRegistry<LookLayer>('characters.look-layers');

/** How characters look to others. */
export interface Looks {
  /** Its own appearance, under each of `LookLayers`. */
  of(characterId: string): Look;
}
export const Looks = defineService<Looks>('Looks');

/** What players have chosen of how their characters look. */
export interface Appearances {
  of(characterId: string): Appearance;
  /** Changes the parts that are given. Throws the `Refusal` `characters.not-in-palette`. */
  change(characterId: string, parts: Partial<Appearance>): void;
}
export const Appearances = defineService<Appearances>('Appearances');
