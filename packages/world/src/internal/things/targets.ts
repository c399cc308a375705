import type { Text } from '@applejack/core';
import { ThingKinds } from '../../things.ts';
import type { Deps } from '../deps.ts';
import type { MovementParts } from '../movement/parts.ts';
import type { NpcStore } from '../npcs/npcs.ts';
import { distanceBetween, gapBetween, type Point } from '../space/points.ts';
import { fairShare } from './fair-share.ts';
import type { ShownTarget } from './shown.ts';

/** Of things, and of places. With the next, it bounds the cost of the view in a crowd. */
const MAX_TARGETS = 12;
const MAX_CHARACTERS = 5;
/** With nothing in reach, a walker goes this far at most before its surroundings are looked at again. */
const LOOKAHEAD_METRES = 10;

/** Something in reach. Only an NPC's name is known without looking it up. */
export interface Target extends Pick<ShownTarget, 'type' | 'kind' | 'id'> {
  readonly name?: Text;
}

/**
 * Gives what a character can reach, in the order in which it is offered. Most steps change none of it,
 * and it is in memos, so they run no view again.
 */
export function createTargetFinder(
  { reachPolicy, registries, things, views, world }: Deps,
  { bodyIndex, inReach, liveMap, positions }: MovementParts,
  npcs: NpcStore,
): (characterId: string) => Target[] {
  const kinds = registries.open(ThingKinds);

  function findObjects(characterId: string): Target[] {
    const from = world.positionOf(characterId);
    const found: [gap: number, Target][] = [];
    for (const { npc, at } of npcs.inReach(characterId).slice(0, MAX_CHARACTERS)) {
      const { kind, id, isPrivate } = npc;
      const name = typeof npc.name === 'string' ? npc.name : Object.freeze(npc.name);
      // One who is there for this character alone is what it came for.
      found.push([isPrivate ? -1 : gapBetween(from, at), { type: 'npc', kind, id, name }]);
    }
    const reachable = things.inReach(characterId).filter(({ kind }) => kinds.get(kind));
    for (const thing of fairShare(reachable, MAX_TARGETS))
      found.push([gapBetween(from, thing), { type: 'thing', kind: thing.kind, id: thing.id }]);
    for (const door of world.doorsInReach(characterId))
      found.push([gapBetween(from, door), { type: 'door', id: door.id }]);
    return found.sort(([a], [b]) => a - b).map(([, target]) => target);
  }

  const objectsOf = views.memo((characterId): Target[] => {
    const from = bodyIndex.get(characterId)?.at;
    if (!from) return findObjects(characterId);
    const metres = reachPolicy.metresOf({ characterId });
    const far = metres + LOOKAHEAD_METRES;
    const doors = liveMap.layoutOf(from.instance)?.doorGrid;
    const lying = things.near(from, far);
    const people = npcs.around(characterId, from, far);
    const isNear = (at: Point): boolean =>
      distanceBetween(from, at) > LOOKAHEAD_METRES ||
      (doors?.hasNear(at, metres) ?? false) ||
      lying.some((thing) => distanceBetween(at, thing) <= metres) ||
      people.some(
        (npc) => gapBetween(at, npc) <= metres && distanceBetween(at, npcs.pointOf(npc)) <= metres,
      );
    return positions.fromAfar(characterId, 'objects', isNear, () => findObjects(characterId));
  });

  const peopleOf = views.memo((characterId): Target[] =>
    inReach
      .nearest(characterId, MAX_CHARACTERS, reachPolicy.metresOf({ characterId }))
      .filter((other) => positions.untracked(() => world.isInReach(characterId, other.characterId)))
      .map(({ characterId: id }) => ({ type: 'character', id })),
  );

  return (characterId) => [
    ...objectsOf(characterId),
    ...peopleOf(characterId),
    ...world
      .placesAt(characterId)
      .slice(0, MAX_TARGETS)
      .map(({ kind, name }): Target => ({ type: 'place', kind, id: name })),
    { type: 'self', id: characterId },
  ];
}
