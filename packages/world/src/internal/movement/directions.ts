import type { Block, PanelAction, Text } from '@applejack/core';
import { SetWaypoint, Walk, type Place, type Point } from '../../contract.ts';
import type { Directions } from '../../services.ts';
import type { Deps } from '../deps.ts';
import { DoneAt, GoThere, MarkIt, MovedByEngine, NotThere, placeLabel } from '../messages.ts';
import type { Positions } from './positions.ts';

/** A panel's button that sets a waypoint at a place, or at a point in the town or the character's own instance. */
export function markAction(target: string | Point): PanelAction {
  const input: PanelAction['input'] =
    typeof target === 'string'
      ? { place: target }
      : { x: target.x, y: target.y, z: target.z ?? 0, isInTown: !target.instance };
  return { label: MarkIt(), command: SetWaypoint.name, input, after: 'close', isQuiet: true };
}

export function createDirections(deps: Deps, positions: Positions): Directions {
  const { directions, views, world } = deps;
  const canWalk = deps.settings.space === 'map';

  /** The nearest that fits, unless the character is at one. Those of its own instance come first. */
  const destination = views.memo(
    (characterId: string, wanted: string | undefined): Place | undefined => {
      if (!wanted) return undefined;
      const { instance = '' } = world.positionOf(characterId);
      const named = world.place(wanted, instance);
      const fitting = named ? [named] : world.places(wanted, instance);
      if (fitting.some(({ name }) => world.isAt(characterId, name))) return undefined;
      const gapTo = (place: Place): number => world.distanceTo(characterId, place);
      return fitting.toSorted((a, b) => gapTo(a) - gapTo(b))[0] ?? world.places(wanted)[0];
    },
  );

  return {
    goTo: (target: string | Point): PanelAction => ({
      label: GoThere(),
      command: Walk.name,
      input: {
        ...(typeof target === 'string' ? { place: target } : { x: target.x, y: target.y }),
        run: true,
      },
      after: 'close',
      isQuiet: true,
      ...(canWalk ? {} : { unavailable: MovedByEngine() }),
    }),
    offer(characterId, target): PanelAction[] {
      const instance = positions.instanceOf(characterId) ?? '';
      const point = typeof target === 'string' ? world.place(target, instance) : target;
      if (!point) return [];
      const isHere = (point.instance ?? '') === instance;
      if (canWalk && isHere) return [directions.goTo(target)];
      return isHere || !point.instance ? [markAction(target)] : [];
    },
    whyNot(characterId, wanted): Text | undefined {
      const place = destination(characterId, wanted ?? undefined);
      return place && NotThere({ place: placeLabel(place) });
    },
    note(characterId, wanted): Block[] {
      const place = destination(characterId, wanted ?? undefined);
      if (!place) return [];
      const text = DoneAt({ place: placeLabel(place) });
      const actions = directions.offer(characterId, place.name);
      return [{ type: 'text', style: 'note', text, actions }];
    },
  };
}
