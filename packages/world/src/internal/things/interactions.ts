import { ConditionSources } from '@applejack/characters';
import type { CharacterActor, CommandDefinition, Text } from '@applejack/core';
import { z } from 'zod';
import { InteractionsView } from '../../contract.ts';
import { Interactions, type Action, type InteractionSource } from '../../things.ts';
import type { Deps } from '../deps.ts';
import { Yourself, placeLabel } from '../messages.ts';
import { gapBetween } from '../space/reach.ts';
import { ShownAction, type ShownTarget } from './shown.ts';
import type { Simulation } from '../simulation.ts';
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

export function showInteractions(deps: Deps, simulation: Simulation): void {
  const { messages, permissions, registries, views } = deps;
  const { inReach, positions, reach, things } = simulation;
  const conditions = registries.open(ConditionSources);
  const sources = registries.open(Interactions);
  const describer = createDescriber(deps, simulation);

  function candidatesFor({ characterId, locale }: CharacterActor): Candidate[] {
    const from = positions.of(characterId);
    const reachable = things.service.inReach(characterId).slice(0, MAX_TARGETS);
    const objects = [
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
      ...reach.doors(from).map((door): [number, Candidate] => [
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
    // Their bodies are read directly, since a read of each position would run this on every tick.
    const others = inReach
      .nearest(characterId, MAX_CHARACTERS)
      .filter(({ at }) => reach.covers(from, at))
      .map(({ characterId: id, name }): Candidate => ({
        target: { type: 'character', id, label: name },
        ask: (source) => source.character?.(characterId, id),
      }));
    const places = reach
      .places(from)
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

  function hindrance(characterId: string, { tolerates }: CommandDefinition): Text | undefined {
    if (tolerates === 'all') return undefined;
    return conditions
      .all()
      .find((condition) => !tolerates?.includes(condition.name) && condition.appliesTo(characterId))
      ?.message;
  }

  function show(actor: CharacterActor, action: Action): ShownAction[] {
    const command = 'command' in action ? action.command : undefined;
    const permission = ('panel' in action ? action.panel : command)?.permission;
    if (permission && !permissions.has(actor, permission)) return [];
    const reason = (command && hindrance(actor.characterId, command)) ?? action.unavailable;
    const { type, name } = aimOf(action);
    return [
      CheckedAction.parse({
        type,
        name,
        label: messages.format(action.label, actor.locale),
        input: action.input ?? {},
        unavailable: reason === undefined ? undefined : messages.format(reason, actor.locale),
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
