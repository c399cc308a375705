import { LookLayers } from '@applejack/characters';
import type { Text } from '@applejack/core';
import {
  Interactions,
  MarkerSources,
  NpcKinds,
  type Action,
  type Marker,
  type Npc,
} from '@applejack/world';
import { FinishStop } from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { Board } from './panels.ts';
import type { Routes } from './routes.ts';
import { Errands, Records, type Errand } from './tables.ts';
import { WAITING_KIND, destinationOf, isDriving, waitingId } from './work.ts';

const DISPATCHER_KIND = 'errands.dispatcher';
const COLOUR = '#f2a93b';
/** Under equipment, so that a parcel hides no weapon. */
const LOOK_ORDER = 150;

/** Who waits at the next stop, and what is done there. */
function meetingOf({ kind, load, reached }: Errand): { name: Text; label: Text } {
  if (kind === 'delivery') return { name: Say.Customer(), label: Say.HandOver({ load }) };
  return reached
    ? { name: Say.Friend(), label: Say.DropOff() }
    : { name: load, label: Say.PickUp() };
}

/** Puts the dispatchers and those who wait on the map, and points the way to them. */
export function showPeople(deps: Deps, routes: Routes): void {
  const { assets, registries, settings, store, views } = deps;
  const errands = store.open(Errands);
  const records = store.open(Records);

  const dispatchers = views.memo((): Npc[] => {
    const busy = new Set(
      routes.offered().flatMap((route) => ('parcel' in route ? route.dispatcher : [])),
    );
    return routes.dispatchers
      .all()
      .filter(({ id }) => busy.has(id))
      .map(({ id, name, caption, look, heading, place, offset }) => ({
        id,
        name: Say.word(id, 'name', name),
        caption: caption === undefined ? undefined : Say.word(id, 'caption', caption),
        look,
        heading,
        at: { place, offset },
      }));
  });

  const kinds = registries.open(NpcKinds);
  kinds.add({ name: DISPATCHER_KIND, all: () => dispatchers('') });
  kinds.add({
    name: WAITING_KIND,
    of(viewerId): Npc[] {
      const errand = errands.get(viewerId);
      const stop = errand?.stops[errand.reached];
      if (!errand || !stop) return [];
      return [
        {
          id: waitingId(errand),
          name: meetingOf(errand).name,
          look: { pose: 'waving' },
          at: stop.at,
        },
      ];
    },
  });

  registries.open(Interactions).add({
    npc(characterId, { kind }): Action[] {
      if (kind === DISPATCHER_KIND) return [{ label: Say.AskForWork(), panel: Board }];
      const errand = kind === WAITING_KIND ? errands.get(characterId) : undefined;
      if (!errand) return [];
      const isOnFoot = errand.kind === 'fare' && !isDriving(deps, characterId);
      const unavailable = isOnFoot ? Say.NotDriving() : undefined;
      return [{ label: meetingOf(errand).label, command: FinishStop, unavailable }];
    },
  });

  registries.open(MarkerSources).add({
    name: 'errands.way',
    of(viewerId): Marker[] {
      const errand = errands.get(viewerId);
      const stop = errand?.stops[errand.reached];
      if (errand && stop)
        return [{ id: 'stop', label: destinationOf(deps, errand), colour: COLOUR, at: stop.at }];
      if (!settings.marksDispatchers || records.get(viewerId)) return [];
      return dispatchers('').map(({ id, at }) => ({
        id,
        at,
        label: Say.WorkHere(),
        colour: COLOUR,
      }));
    },
  });

  registries.open(LookLayers).add({
    order: LOOK_ORDER,
    of: (characterId) =>
      errands.get(characterId)?.kind === 'delivery'
        ? { held: assets.url('parcel.svg') }
        : undefined,
  });
}
