import type { Block, PanelAction, Text } from '@applejack/core';
import { Walk, type Place, type Point } from '../../contract.ts';
import type { Directions } from '../../services.ts';
import type { Deps } from '../deps.ts';
import { DoneAt, GoThere, MovedByEngine, NotThere, placeLabel } from '../messages.ts';
import type { Positions } from './positions.ts';

export function createDirections(deps: Deps, positions: Positions): Directions {
  const { directions, world } = deps;
  const canWalk = deps.settings.space === 'map';

  /** The nearest that fits, unless the character is at one. Those of its own instance come first. */
  function destination(characterId: string, wanted: string | null | undefined): Place | undefined {
    if (!wanted) return undefined;
    const { instance = '' } = world.positionOf(characterId);
    const named = world.place(wanted, instance);
    const fitting = named ? [named] : world.places(wanted, instance);
    if (fitting.some(({ name }) => world.isAt(characterId, name))) return undefined;
    const gapTo = (place: Place): number => world.distanceTo(characterId, place);
    return fitting.toSorted((a, b) => gapTo(a) - gapTo(b))[0] ?? world.places(wanted)[0];
  }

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
      const isHere = point !== undefined && (point.instance ?? '') === instance;
      return canWalk && isHere ? [directions.goTo(target)] : [];
    },
    whyNot(characterId, wanted): Text | undefined {
      const place = destination(characterId, wanted);
      return place && NotThere({ place: placeLabel(place) });
    },
    note(characterId, wanted): Block[] {
      const place = destination(characterId, wanted);
      if (!place) return [];
      const text = DoneAt({ place: placeLabel(place) });
      const actions = directions.offer(characterId, place.name);
      return [{ type: 'text', style: 'note', text, actions }];
    },
  };
}
