import { MarkerSources, type Marker } from '@applejack/world';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { Alarms } from './tables.ts';

const COLOUR = '#ff5a4d';

export const isPolice = ({ jobs, settings }: Deps, characterId: string): boolean =>
  settings.policeJobs.some((job) => jobs.isOnDuty(characterId, job));

export const policeOnDuty = ({ jobs, settings }: Deps): string[] =>
  [...new Set(settings.policeJobs)].flatMap((job) => jobs.onDutyIn(job));

/** Those who could answer: at the keys, and neither downed, restrained nor jailed. */
export function ablePolice(deps: Deps): string[] {
  const { conditions, presence } = deps;
  return policeOnDuty(deps).filter((id) => !presence.isIdle(id) && !conditions.whyNot(id));
}

/** Marks each hold-up, and then its robber, for whoever is on duty. */
export function showDispatch(deps: Deps): void {
  const { characters, registries, store, world } = deps;
  const alarms = store.open(Alarms);

  registries.open(MarkerSources).add({
    name: 'robbery.dispatch',
    of: (viewerId) =>
      (isPolice(deps, viewerId) ? alarms.all() : []).map(({ id, place, isUnderWay }): Marker => ({
        id,
        colour: COLOUR,
        at: isUnderWay ? { place } : { characterId: id },
        label: isUnderWay
          ? Say.AtShop({ place: Say.shopName(world, place) })
          : Say.Suspect({ name: characters.require(id).name }),
      })),
  });
}
