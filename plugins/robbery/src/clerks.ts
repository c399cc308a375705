import { Interactions, NpcKinds, type Action, type Npc } from '@applejack/world';
import { TargetKind, type Target } from './content.ts';
import { HoldUp } from './contract.ts';
import type { Deps } from './deps.ts';
import { CLERK_KIND, whyNot } from './hold-ups.ts';
import * as Say from './messages.ts';
import { Alarms } from './tables.ts';

/** Gives the targets that are on this map. There are none in a town that has no police job. */
export function provideTargets(deps: Deps): () => readonly Target[] {
  const { clock, content, jobs, log, messages, settings, world } = deps;
  const targets = content.provide(TargetKind);
  const hasPolice = (): boolean =>
    !settings.policeNeeded || settings.policeJobs.some((job) => jobs.get(job));
  messages.declare(() => targets.all().map(Say.clerkName));
  clock.afterStart(() => {
    const absent = targets
      .all()
      .map(({ place }) => place)
      .filter((place) => !world.place(place));
    if (absent.length)
      log.info(`Robbery passes over the places that this map lacks: ${absent.join(', ')}.`);
  });
  return () => (hasPolice() ? targets.all().filter(({ place }) => world.place(place)) : []);
}

/** Puts a clerk in each shop. */
export function showClerks(deps: Deps, targets: () => readonly Target[]): void {
  const { registries, store } = deps;
  const alarms = store.open(Alarms);
  const isHeldUp = (id: string): boolean => alarms.count('underWayAt', id) > 0;

  registries.open(NpcKinds).add({
    name: CLERK_KIND,
    all: () =>
      targets().map((target): Npc => {
        const { id, place, clerk } = target;
        return {
          id,
          name: Say.clerkName(target),
          look: isHeldUp(id) ? { ...clerk.look, pose: 'hands-up' } : clerk.look,
          heading: clerk.heading,
          at: { place, offset: clerk.offset },
        };
      }),
  });

  registries.open(Interactions).add({
    npc(characterId, { kind, id }): Action[] {
      const target = kind === CLERK_KIND ? targets().find((each) => each.id === id) : undefined;
      if (!target || isHeldUp(id)) return [];
      return [
        {
          label: Say.HoldUp(),
          command: HoldUp,
          input: { target: id },
          ask: Say.Ask({ seconds: target.seconds }),
          unavailable: whyNot(deps, characterId, target),
        },
      ];
    },
  });
}
