import type { Client, Connection, InputOf, OutputOf } from '@applejack/client';
import type { JsonObject, Tone } from '@applejack/core';
import type { CarriedView } from '@applejack/inventory/contract';
import type { MapView, Point } from '@applejack/world/contract';
import type { ComponentChildren } from 'preact';

/** A window to show, by its name. */
export interface Opened {
  readonly name: string;
  readonly input?: JsonObject;
  /** What it was opened from, such as a shop's name. */
  readonly label?: string;
}

/** What a window can know and do. */
export interface Page {
  /** The player's character. */
  readonly me: { readonly id: string; readonly name: string };
  readonly map: OutputOf<typeof MapView>;
  /** The tag of the page's language, for `Intl`. */
  readonly language: string;
  /** The window that is open. */
  readonly opened: Opened | undefined;
  /** Opens a window in place of this one. With `undefined`, it only closes this one. */
  readonly open: (window: Opened | undefined) => void;
  /** To a point, or a place by its name. */
  readonly walkTo: (target: Point | string, run?: boolean) => void;
  /** Each method rejects with a `Refusal` if the server says no. */
  readonly connection: Pick<Connection, 'run' | 'read'> & Pick<Client, 'query'>;
  /** Shows the player why the action failed, if it does. */
  readonly attempt: (action: Promise<unknown>) => void;
  /** Shows a line for a moment. */
  readonly show: (text: string, tone: Tone) => void;
}

/** What `Frame` takes. */
export interface FrameProps {
  readonly title: string;
  readonly size?: 'narrow' | 'wide';
  readonly children?: ComponentChildren;
}

/** What `Do` takes. */
export interface DoProps<D> {
  readonly command: D;
  readonly input: InputOf<D>;
  /** Why it cannot be done. The button says so when it is pressed. */
  readonly whyNot?: string | null | undefined;
  /** A question to ask first, for what cannot be undone. */
  readonly asks?: string | undefined;
  /** A toast for when it has worked. */
  readonly done?: string | undefined;
  readonly onDone?: (output: unknown) => void;
  /** When this changes, the button is held for a moment, so that the player sees what changed. */
  readonly version?: string | number | undefined;
  /** Its name for a screen reader, if it shows only a sign. */
  readonly label?: string | undefined;
  readonly quiet?: boolean | undefined;
  readonly children?: ComponentChildren;
}

/** What was filled in, by the fields' names. */
export interface Filled {
  readonly text: (name: string) => string;
  readonly number: (name: string) => number;
  /** What a `MoneyField` holds, in the smallest unit. */
  readonly amount: (name: string) => number;
}

/** What `Form` takes. */
export interface FormProps {
  readonly onSubmit: (filled: Filled) => Promise<unknown>;
  readonly class?: string;
  /** Leave the fields as they are after a success. */
  readonly keepsValues?: boolean;
  readonly children?: ComponentChildren;
}

/** What `MoneyField` takes. Amounts are in the smallest unit. */
export interface MoneyFieldProps {
  readonly name: string;
  readonly label: string;
  /** The default is 1. */
  readonly min?: number;
  readonly max?: number;
  /** Called as it is typed in, with `NaN` for what is no amount. */
  readonly onAmount?: (amount: number) => void;
}

/** A container, as the inventory's views give it. */
export type Contents = OutputOf<typeof CarriedView>;
/** One stack of a container. */
export type Stack = Contents['stacks'][number];

/** What `Slots` takes. */
export interface SlotsProps {
  readonly title: string;
  readonly contents: Contents;
  readonly chosenId?: string | undefined;
  readonly onChoose: (stack: Stack) => void;
  /** A double click. */
  readonly onActivate?: (stack: Stack) => void;
  /** While it is given, a press on any slot moves these items there, as dragging would. */
  readonly moving?: { stackId: string; count: number; onMoved: () => void } | undefined;
}

/** Attributes that let an element take a dragged stack. */
export interface DropTarget {
  readonly onDragOver: (event: DragEvent) => void;
  readonly onDrop: (event: DragEvent) => void;
}
