import type { Release } from '@applejack/core';
import { z } from 'zod';
import type { Step } from '../content.ts';
import type { Deps } from './deps.ts';
import type { Progress } from './progress.ts';
import type { Steps } from './steps.ts';

const CONTENT_CHECK_MS = 1000;
const Fact = z.looseObject({ characterId: z.string() });

/** Subscribes to the facts that steps name, and to no others. */
export function followFacts(deps: Deps, steps: Steps, progress: Progress): void {
  const { characters, clock, events } = deps;
  let followed: readonly Step[] = [];
  let releases: Release[] = [];

  function hear(step: Step, payload: unknown): void {
    const fact = Fact.safeParse(payload).data;
    if (!fact || progress.isDone(fact.characterId, step)) return;
    const matches = Object.entries(step.matching).every(([key, value]) => fact[key] === value);
    if (matches && characters.get(fact.characterId)) progress.finish(fact.characterId, step);
  }

  function follow(): void {
    if (steps() === followed) return;
    followed = steps();
    for (const release of releases) release();
    releases = events
      .facts()
      .flatMap((event) =>
        followed
          .filter(({ when }) => when === event.name)
          .map((step) => events.subscribe(event, (fact) => hear(step, fact))),
      );
  }

  clock.afterStart(follow);
  // A change of content has no event.
  clock.every(CONTENT_CHECK_MS, follow);
}
