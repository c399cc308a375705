import {
  defineCommand,
  defineEvent,
  defineRegistry,
  type JsonObject,
  type Text,
} from '@applejack/core';
import { z } from 'zod';

/** Shows the caller's guide. */
export const ShowGuide = defineCommand({
  name: 'guide.show',
  description: 'Show the getting-started guide',
  tolerates: 'all',
});

/** Hides the caller's guide. Steps that are done meanwhile still count. */
export const HideGuide = defineCommand({
  name: 'guide.hide',
  description: 'Hide the getting-started guide',
  tolerates: 'all',
});

/** A character did a step for the first time. */
export const StepDone = defineEvent(
  'guide.step-done',
  z.object({ characterId: z.string(), step: z.string() }),
);

/** A command that a step may offer as one button, with an input that depends on the character. */
export interface GuideShortcut {
  /** The command's name. */
  readonly name: string;
  /** All that a step's `shortcut.of` may name. */
  subjects(): readonly string[];
  /** What the character could run it on now, if anything. It works as a view does. */
  find(
    characterId: string,
    subject: string,
  ): { readonly label: Text; readonly input: JsonObject } | undefined;
}

/** Where a module offers shortcuts to the guide. */
export const GuideShortcuts = defineRegistry<GuideShortcut>('guide.shortcuts', {
  keyOf: ({ name }) => name,
});
