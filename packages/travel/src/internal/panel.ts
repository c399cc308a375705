import { definePanel, type Block } from '@applejack/core';
import { Interactions } from '@applejack/world';
import { Depart } from '../contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { routeLabel, type Route } from './settings.ts';
import { Stamps } from './tables.ts';

const NAME_TAKEN = 'characters.name-taken';

const RoutesPanel = definePanel({ name: 'travel.routes', title: Say.Title(), display: 'window' });

export function showRoutes(deps: Deps): void {
  const { directions, hud, messages, registries, settings, store, travel } = deps;
  const routes = Object.entries(settings.routes);
  if (!routes.length) return;
  const stamps = store.open(Stamps);

  function sectionOf(characterId: string, [id, route]: [string, Route]): Block {
    const fare = travel.fareOf(characterId, id);
    const last = stamps.get(characterId)?.journey;
    const needsName = last?.to === route.world && last.refusal?.code === NAME_TAKEN;
    const depart = {
      label: Say.DepartLabel(),
      command: Depart.name,
      input: { route: id },
      unavailable: travel.whyNot(characterId, id) ?? directions.whyNot(characterId, route.place),
    };
    const name = { name: 'name', label: Say.NameLabel(), kind: 'text', isRequired: true } as const;
    return {
      type: 'section',
      title: routeLabel(id, route),
      blocks: [
        ...directions.note(characterId, route.place),
        { type: 'text', text: fare ? Say.Fare({ fare }) : Say.Free() },
        needsName ? { type: 'form', ...depart, fields: [name] } : { type: 'button', ...depart },
      ],
    };
  }

  messages.declare(() => routes.map(([id, route]) => routeLabel(id, route)));
  hud.addTool(RoutesPanel, { icon: 'tools/travel.svg', order: 90 });
  hud.register(RoutesPanel, ({ actor }) => [
    ...routes.map((route) => sectionOf(actor.characterId, route)),
    { type: 'text', style: 'hint', text: Say.Hint() },
  ]);
  registries.open(Interactions).add({
    place: (_, { name }) =>
      routes.some(([, { place }]) => place === name)
        ? [{ label: Say.Title(), panel: RoutesPanel }]
        : [],
  });
}
