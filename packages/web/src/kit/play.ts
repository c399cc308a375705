import type { CurrentCharacterView } from '@applejack/characters/contract';
import type { OutputOf, ViewRef } from '@applejack/client';
import type { ShownPanel } from '@applejack/core';
import type { MapArtView, MapView, Point, ShownAction } from '@applejack/world/contract';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Feature } from './feature.ts';
import { useView } from './session.ts';

export type TownMap = OutputOf<typeof MapView> & OutputOf<typeof MapArtView>;

/** A window to show, by the name of its panel. */
export interface Opened {
  readonly name: string;
  readonly input?: ShownAction['input'];
  /** What it was opened from, such as a shop's name. */
  readonly label?: string;
}

/** What every part of the page can use while a character is in the world. */
export interface Play {
  readonly me: OutputOf<typeof CurrentCharacterView>;
  readonly map: TownMap;
  /** The ids of the modules and plugins that are running. */
  readonly modules: readonly string[];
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

/** Like `useView`, for the view of a module that may be switched off. */
export function useOptionalView<D extends Exclude<ViewRef, string>>(
  view: D,
): OutputOf<D> | undefined {
  const isRunning = usePlay().modules.some((id) => view.name.startsWith(`${id}.`));
  return useView(isRunning ? view : undefined);
}

/** A text field of the input that the open window was given. */
export function useWindowInput(name: string): string | undefined {
  const value = usePlay().opened?.input?.[name];
  return typeof value === 'string' ? value : undefined;
}
