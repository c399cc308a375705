import { freezeDeeply, type Permission, type Text } from '@applejack/core';
import { z } from 'zod';
import { InteractionsView } from '../../contract.ts';
import { Interactions, type Action, type InteractionSource } from '../../things.ts';
import type { Deps } from '../deps.ts';
import { Yourself, placeLabel } from '../messages.ts';
import { ShownAction, type ShownTarget } from './shown.ts';
import type { Target } from './targets.ts';
import type { Describer } from './view.ts';

const CheckedAction = z.compile(ShownAction);

interface Subject {
  readonly label: Text | undefined;
  readonly ask: (source: InteractionSource) => readonly Action[] | undefined;
}

/** A target with all of its actions, and the permission that each needs. */
interface Offer {
  readonly shown: ShownTarget;
  readonly needs: readonly (Permission | undefined)[];
}

type Optional = string | undefined;

function aimOf(action: Action): Pick<ShownAction, 'type' | 'name'> {
  if ('command' in action) return { type: 'command', name: action.command.name };
  if ('panel' in action) return { type: 'panel', name: action.panel.name };
  return { type: 'window', name: action.window };
}

function permissionOf(action: Action): Permission | undefined {
  if ('command' in action) return action.command.permission;
  return 'panel' in action ? action.panel.permission : undefined;
}

export function showInteractions(
  deps: Deps,
  targetsOf: (characterId: string) => Target[],
  describer: Describer,
): void {
  const { characters, conditions, messages, permissions, registries, things, views, world } = deps;
  const sources = registries.open(Interactions);

  function subjectOf(viewerId: string, locale: Optional, target: Target): Subject | undefined {
    const { kind = '', id, name: label } = target;
    switch (target.type) {
      case 'self':
        return { label: Yourself(), ask: (source) => source.self?.(viewerId) };
      case 'character':
        return {
          label: characters.get(id)?.name,
          ask: (source) => source.character?.(viewerId, id),
        };
      case 'npc':
        return { label, ask: (source) => source.npc?.(viewerId, { kind, id }) };
      case 'thing': {
        const thing = things.get({ kind, id });
        const [shown] = thing ? describer.things([thing], viewerId, locale) : [];
        return thing && { label: shown?.label, ask: (source) => source.thing?.(viewerId, thing) };
      }
      case 'door': {
        const [door, shown] = [world.door(id), describer.door(viewerId, locale, id)];
        return door && { label: shown?.label, ask: (source) => source.door?.(viewerId, door) };
      }
      case 'place': {
        const place = world.placesAt(viewerId).find(({ name }) => name === id);
        return (
          place && { label: placeLabel(place), ask: (source) => source.place?.(viewerId, place) }
        );
      }
    }
  }

  function show(viewerId: string, locale: Optional, action: Action): ShownAction {
    const hindrance =
      'command' in action ? conditions.whyNot(viewerId, action.command.tolerates) : undefined;
    const reason = hindrance ?? action.unavailable;
    const { type, name } = aimOf(action);
    return CheckedAction.parse({
      type,
      name,
      label: messages.format(action.label, locale),
      input: action.input ?? {},
      unavailable: reason === undefined ? undefined : messages.format(reason, locale),
      ask: action.ask === undefined ? undefined : messages.format(action.ask, locale),
    });
  }

  /** When one target comes into reach, the sources are asked about that one alone. */
  const offerOn = views.memo(
    (
      viewerId: string,
      locale: Optional,
      type: Target['type'],
      kind: Optional,
      name: Optional,
      id: string,
    ): Offer | undefined => {
      const subject = subjectOf(viewerId, locale, { type, kind, id, name });
      if (subject?.label === undefined) return undefined;
      const actions: ShownAction[] = [];
      const needs: (Permission | undefined)[] = [];
      sources.forEachIsolated((source) => {
        for (const action of subject.ask(source) ?? []) {
          actions.push(show(viewerId, locale, action));
          needs.push(permissionOf(action));
        }
      });
      const label = messages.format(subject.label, locale);
      return { shown: freezeDeeply({ type, kind, id, label, actions }), needs };
    },
  );

  views.provide(InteractionsView, ({ actor }) => {
    const { characterId, locale } = actor;
    const targets: ShownTarget[] = [];
    for (const { type, kind, id, name } of targetsOf(characterId)) {
      const label = name === undefined ? undefined : messages.format(name, locale);
      const offer = offerOn(characterId, locale, type, kind, label, id);
      if (!offer) continue;
      const { shown, needs } = offer;
      const actions = shown.actions.filter((_, index) => {
        const permission = needs[index];
        return !permission || permissions.has(actor, permission);
      });
      if (actions.length)
        targets.push(actions.length === needs.length ? shown : { ...shown, actions });
    }
    return { targets };
  });
}
