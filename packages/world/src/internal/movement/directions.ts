import type { Block, PanelAction, Text } from '@applejack/core';
import { Walk, type Place, type Point } from '../../contract.ts';
import type { Directions } from '../../services.ts';
import type { Deps } from '../deps.ts';
import { DoneAt, GoThere, NotThere, placeLabel } from '../messages.ts';

const goTo = (target: string | Point): PanelAction => ({
  label: GoThere(),
  command: Walk.name,
  input: {
    ...(typeof target === 'string' ? { place: target } : { x: target.x, y: target.y }),
    run: true,
  },
  after: 'close',
  isQuiet: true,
});

export function createDirections({ world }: Deps): Directions {
  /** The nearest that fits, unless the character is at one. */
  function destination(characterId: string, wanted: string | null | undefined): Place | undefined {
    if (!wanted) return undefined;
    const named = world.place(wanted);
    const fitting = named ? [named] : world.places(wanted);
    if (fitting.some(({ name }) => world.isAt(characterId, name))) return undefined;
    const gapTo = (place: Place): number => world.distanceTo(characterId, place);
    return fitting.toSorted((a, b) => gapTo(a) - gapTo(b))[0];
  }

  return {
    goTo,
    whyNot(characterId, wanted): Text | undefined {
      const place = destination(characterId, wanted);
      return place && NotThere({ place: placeLabel(place) });
    },
    note(characterId, wanted): Block[] {
      const place = destination(characterId, wanted);
      if (!place) return [];
      const text = DoneAt({ place: placeLabel(place) });
      return [{ type: 'text', style: 'note', text, actions: [goTo(place.name)] }];
    },
  };
}
