import type { CurrentCharacterView } from '@applejack/characters/contract';
import type { OutputOf } from '@applejack/client';
import type { ShownPanel } from '@applejack/core';
import type { Opened } from '@applejack/ui';
import type { MapArtView, MapView, Point } from '@applejack/world/contract';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Feature } from './feature.ts';

export type TownMap = OutputOf<typeof MapView> & OutputOf<typeof MapArtView>;

export type { Opened };

/** What every part of the page can use while a character is in the world. */
export interface Play {
  readonly me: OutputOf<typeof CurrentCharacterView>;
  readonly map: TownMap;
  /** The features whose modules are running. */
  readonly features: readonly Feature[];
  /** Those that are always shown, and the on-demand ones. */
  readonly panels: readonly ShownPanel[];
  readonly opened: Opened | undefined;
  readonly open: (window: Opened | undefined) => void;
  /** The point that was last walked to. */
  readonly destination: Point | undefined;
  /** To a point, or a place by its name. */
  readonly walkTo: (target: Point | string, run?: boolean) => void;
}

export const PlayContext = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error('This part of the page needs a character in the world.');
  return play;
}
