import { z } from 'zod';
import type { Actor } from '../values/actor.ts';
import type { Frozen } from '../values/json.ts';
import type { Text } from '../values/phrases.ts';
import { defineRegistry } from './registries.ts';
import { defineService } from './services.ts';

/** Something that connected players are told once, such as a chat line. It is not stored. */
export interface NoticeDefinition<S extends z.ZodType = z.ZodType> {
  readonly name: string;
  readonly schema: S;
}

/** Defines something to tell connected players once, with `notices.send`. */
export function defineNotice<S extends z.ZodType>(name: string, schema: S): NoticeDefinition<S> {
  return Object.freeze({ name, schema });
}

/** Who gets a notice. */
export type Audience =
  | { readonly characterId: string }
  | { readonly characterIds: readonly string[] }
  | { readonly accountId: string }
  | 'everyone';

const Tone = z.enum(['info', 'success', 'warning']);
/** How a client colours a toast. */
export type Tone = z.output<typeof Tone>;

/** A short line that a client shows for a moment. */
export const Toast = defineNotice('core.toast', z.object({ text: z.string(), tone: Tone }));

/** A sound that a client plays once. `volume` is from 0 to 1. */
export const Sound = defineNotice(
  'core.sound',
  z.object({ url: z.string(), volume: z.number().min(0).max(1) }),
);

/** Notices leave only once their transaction has committed and is on disk. */
export interface Notices {
  /** Give a function of the reader's locale to translate the payload. It runs once for each locale. */
  send<S extends z.ZodType>(
    to: Audience,
    notice: NoticeDefinition<S>,
    payload: Frozen<z.input<S>> | ((locale: string | undefined) => Frozen<z.input<S>>),
  ): void;
  toast(to: Audience, text: Text, tone?: Tone): void;
  /** Plays a sound from `public/`, found as `assets.url` finds it. It throws if there is none. */
  sound(to: Audience, name: string, volume?: number): void;
}
export const Notices = defineService<Notices>('Notices');

/** Gives the ids of the accounts that are not to get the notices which this actor's command sends. It may only read. */
export type NoticeFilter = (actor: Actor, commandName: string) => readonly string[];
/** Where modules and plugins keep one player's notices from another. */
export const NoticeFilters = defineRegistry<NoticeFilter>('core.notice-filters');
