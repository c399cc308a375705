import type { CommandRef, InputOf, OutputOf, ViewRef } from '@applejack/client';
import type { Outcome, Text } from '@applejack/core';
import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import type {
  DoProps,
  DropTarget,
  FormProps,
  FrameProps,
  MoneyFieldProps,
  Page,
  SlotsProps,
} from './props.ts';

/** A hook: the character, the connection and the open window. */
export let usePage: () => Page;

/** A hook: a view's current value, or `undefined` until it arrives and while it is refused. */
export let useView: <D extends ViewRef>(
  view: D | undefined,
  input?: InputOf<D>,
) => OutputOf<D> | undefined;

/** Like `useView`, with the refusal if there is one. */
export let useOutcome: <D extends ViewRef>(
  view: D | undefined,
  input?: InputOf<D>,
) => Outcome<OutputOf<D>> | undefined;

/** One of the plugin's messages, or one of the page's own sentences with its `values`, in the player's language. */
export let t: (text: Text, values?: Readonly<Record<string, string | number>>) => string;

/** An amount of the smallest unit, in the town's currency. */
export let money: (amount: number) => string;

/** The URL of a file in the plugin's `public/`, or of the town's of that name. It throws if there is none. */
export let fileUrl: (name: string) => string;

/** A window's border, title and close button. It takes the focus, and Escape closes it. */
export let Frame: FunctionComponent<FrameProps>;

/** A button that runs a command, one at a time, and shows a refusal in words. */
export let Do: <D extends CommandRef>(props: DoProps<D>) => VNode;

/** A form that is sent once at a time, and shows a refusal under its fields. */
export let Form: FunctionComponent<FormProps>;

/** A field for an amount in the town's currency. */
export let MoneyField: FunctionComponent<MoneyFieldProps>;

/** A row's name, over its details. */
export let Named: FunctionComponent<{ name: string; children?: ComponentChildren }>;

/** A character's portrait. */
export let Avatar: FunctionComponent<{ characterId: string }>;

/** An item's own picture, or else a drawing for its id or its category. */
export let ItemIcon: FunctionComponent<{ item: string; category?: string | null; icon?: string }>;

/** A container's slots, among which stacks are dragged. */
export let Slots: FunctionComponent<SlotsProps>;

/** Lets an element take a stack that is dragged from `Slots`. */
export let dropTarget: (take: (stackId: string) => void) => DropTarget;

/** The whole town, with those in sight and the children over it. A click runs there. */
export let Plan: FunctionComponent<{
  onWalk?: () => void;
  /** Has a click set the player's waypoint, in place of walking. */
  isMarking?: boolean;
  children?: ComponentChildren;
}>;

/** The parts that the page supplies. */
export interface Kit {
  readonly usePage: typeof usePage;
  readonly useView: typeof useView;
  readonly useOutcome: typeof useOutcome;
  readonly t: typeof t;
  readonly money: typeof money;
  readonly fileUrl: typeof fileUrl;
  readonly Frame: typeof Frame;
  readonly Do: typeof Do;
  readonly Form: typeof Form;
  readonly MoneyField: typeof MoneyField;
  readonly Named: typeof Named;
  readonly Avatar: typeof Avatar;
  readonly ItemIcon: typeof ItemIcon;
  readonly Slots: typeof Slots;
  readonly dropTarget: typeof dropTarget;
  readonly Plan: typeof Plan;
}

/** The page calls this once, before it draws. A plugin has no need of it. */
export function supplyKit(kit: Kit): void {
  ({ usePage, useView, useOutcome, t, money, fileUrl } = kit);
  ({ Frame, Do, Form, MoneyField, Named, Avatar, ItemIcon, Slots, dropTarget, Plan } = kit);
}
