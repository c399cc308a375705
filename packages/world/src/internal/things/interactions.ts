import type { CharacterActor } from '@applejack/core';
import { z } from 'zod';
import { InteractionsView } from '../../contract.ts';
import { Interactions, ThingKinds, type Action, type InteractionSource } from '../../things.ts';
import type { Deps } from '../deps.ts';
import { Yourself, placeLabel } from '../messages.ts';
import type { MovementParts } from '../movement/parts.ts';
import type { NpcStore } from '../npcs/npcs.ts';
import { gapBetween } from '../space/points.ts';
import { fairShare } from './fair-share.ts';
import { ShownAction, type ShownTarget } from './shown.ts';
import { createDescriber } from './view.ts';

/** Of things, and of places. With the next, it bounds the cost of the view in a crowd. */
const MAX_TARGETS = 12;
const MAX_CHARACTERS = 5;
const CheckedAction = z.compile(ShownAction);

interface Candidate {
  readonly target: Omit<ShownTarget, 'actions'>;
  readonly ask: (source: InteractionSource) => readonly Action[] | undefined;
}

function aimOf(action: Action): Pick<ShownAction, 'type' | 'name'> {
  if ('command' in action) return { type: 'command', name: action.command.name };
  if ('panel' in action) return { type: 'panel', name: action.panel.name };
  return { type: 'window', name: action.window };
}

export function showInteractions(
  deps: Deps,
  { inReach, positions }: MovementParts,
  npcs: NpcStore,
): void {
  const { conditions, messages, permissions, registries, things, views, world } = deps;
  const kinds = registries.open(ThingKinds);
  const sources = registries.open(Interactions);
  const describer = createDescriber(deps);

  function candidatesFor({ characterId, locale }: CharacterActor): Candidate[] {
    const from = world.positionOf(characterId);
    const reachable = fairShare(
      things.inReach(characterId).filter(({ kind }) => kinds.get(kind)),
      MAX_TARGETS,
    );
    const objects = [
      ...npcs
        .inReach(characterId)
        .slice(0, MAX_CHARACTERS)
        .map(({ npc: { kind, id, name, isPrivate }, at }): [number, Candidate] => [
          // One who is there for this character alone is what it came for.
          isPrivate ? -1 : gapBetween(from, at),
          {
            target: { type: 'npc', kind, id, label: messages.format(name, locale) },
            ask: (source) => source.npc?.(characterId, { kind, id }),
          },
        ]),
      ...reachable.flatMap((thing) =>
        describer
          .things([thing], characterId, locale)
          .map(({ kind, id, label }): [number, Candidate] => [
            gapBetween(from, thing),
            {
              target: { type: 'thing', kind, id, label },
              ask: (source) => source.thing?.(characterId, thing),
            },
          ]),
      ),
      ...world.doorsInReach(characterId).map((door): [number, Candidate] => [
        gapBetween(from, door),
        {
          target: {
            type: 'door',
            id: door.id,
            label: describer.door(door, characterId, locale).label,
          },
          ask: (source) => source.door?.(characterId, door),
        },
      ]),
    ];
    const others = inReach
      .nearest(characterId, MAX_CHARACTERS, deps.reachPolicy.metresOf({ characterId }))
      .filter((other) => positions.untracked(() => world.isInReach(characterId, other.characterId)))
      .map(({ characterId: id, name }): Candidate => ({
        target: { type: 'character', id, label: name },
        ask: (source) => source.character?.(characterId, id),
      }));
    const places = world
      .placesAt(characterId)
      .slice(0, MAX_TARGETS)
      .map((place): Candidate => ({
        target: {
          type: 'place',
          kind: place.kind,
          id: place.name,
          label: messages.format(placeLabel(place), locale),
        },
        ask: (source) => source.place?.(characterId, place),
      }));
    const self: Candidate = {
      target: { type: 'self', id: characterId, label: messages.format(Yourself(), locale) },
      ask: (source) => source.self?.(characterId),
    };
    return [
      ...objects.sort(([a], [b]) => a - b).map(([, each]) => each),
      ...others,
      ...places,
      self,
    ];
  }

  function show(actor: CharacterActor, action: Action): ShownAction[] {
    const command = 'command' in action ? action.command : undefined;
    const permission = ('panel' in action ? action.panel : command)?.permission;
    if (permission && !permissions.has(actor, permission)) return [];
    const reason =
      (command && conditions.whyNot(actor.characterId, command.tolerates)) ?? action.unavailable;
    const { type, name } = aimOf(action);
    return [
      CheckedAction.parse({
        type,
        name,
        label: messages.format(action.label, actor.locale),
        input: action.input ?? {},
        unavailable: reason === undefined ? undefined : messages.format(reason, actor.locale),
        ask: action.ask === undefined ? undefined : messages.format(action.ask, actor.locale),
      }),
    ];
  }

  views.provide(InteractionsView, ({ actor }) => {
    const offers = candidatesFor(actor).map((candidate) => ({
      ...candidate,
      actions: new Array<ShownAction>(),
    }));
    sources.forEachIsolated((source) => {
      for (const { ask, actions } of offers) {
        for (const action of ask(source) ?? []) actions.push(...show(actor, action));
      }
    });
    const offered = offers.filter(({ actions }) => actions.length);
    return { targets: offered.map(({ target, actions }) => ({ ...target, actions })) };
  });
}
