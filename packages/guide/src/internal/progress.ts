import { CharacterCreated, defineLuggage, type CharacterData } from '@applejack/characters';
import { defineTable } from '@applejack/core';
import { z } from 'zod';
import type { Step } from '../content.ts';
import { HideGuide, ShowGuide, StepDone } from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Steps } from './steps.ts';

/** How many done steps that are removed or inert a character keeps, in case they return. */
export const MAX_ABSENT_STEPS = 50;

/** By character. One without a row is older than the town's guide, and is not shown it unasked. */
const ProgressRows = defineTable({
  name: 'guide.progress',
  row: z.object({ id: z.string(), isShown: z.boolean(), done: z.array(z.string()) }),
});

export interface Progress {
  isShown(characterId: string): boolean;
  isDone(characterId: string, step: Step): boolean;
  /** The first step that is not done. */
  nextOf(characterId: string): Step | undefined;
  /** Records a step that is not done yet. */
  finish(characterId: string, step: Step): void;
}

export function keepProgress({ commands, events, store }: Deps, steps: Steps): Progress {
  const rows = store.open(ProgressRows);
  const isShown = (id: string): boolean => rows.get(id)?.isShown ?? false;
  const doneBy = (id: string): readonly string[] => rows.get(id)?.done ?? [];
  const isDone = (id: string, step: Step): boolean => doneBy(id).includes(step.id);

  function show(id: string, wanted: boolean): void {
    if (isShown(id) !== wanted) rows.put({ id, isShown: wanted, done: doneBy(id) });
  }

  commands.handle(ShowGuide, ({ actor }) => show(actor.characterId, true));
  commands.handle(HideGuide, ({ actor }) => show(actor.characterId, false));
  events.subscribe(CharacterCreated, ({ characterId }) => show(characterId, steps().length > 0), {
    delivery: 'atomic',
  });

  return {
    isShown,
    isDone,
    nextOf: (id) => steps().find((step) => !isDone(id, step)),
    finish(id, step): void {
      const isPresent = (stepId: string): boolean => steps().some((each) => each.id === stepId);
      const absent = doneBy(id).filter((stepId) => !isPresent(stepId));
      const done = [...absent.slice(-MAX_ABSENT_STEPS), ...doneBy(id).filter(isPresent), step.id];
      rows.put({ id, isShown: isShown(id), done });
      events.publish(StepDone, { characterId: id, step: step.id });
    },
  };
}

export function progressData({ store }: Deps): CharacterData {
  const rows = store.open(ProgressRows);
  return {
    owner: 'guide',
    characterIds: () => rows.all().map(({ id }) => id),
    deleted: (characterId) => rows.delete(characterId),
    // Copied, so that a traveller is not taught the same steps twice.
    luggage: defineLuggage({
      schema: z.object({ isShown: z.boolean(), done: z.array(z.string()) }),
      pack(characterId) {
        const { isShown = false, done = [] } = rows.get(characterId) ?? {};
        return { isShown, done };
      },
      unpack(id, { isShown, done }): undefined {
        rows.put({ id, isShown, done: [...new Set([...(rows.get(id)?.done ?? []), ...done])] });
      },
    }),
  };
}
