import { definePanel, type Block, type PanelRow, type Text } from '@applejack/core';
import type { Route } from './content.ts';
import { GiveUp, TakeErrand } from './contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import type { Routes } from './routes.ts';
import { Errands, Records, type Errand } from './tables.ts';
import { isDriving, taskOf } from './work.ts';

export const Board = definePanel({ name: 'errands.board', title: Say.Title(), display: 'window' });
const Progress = definePanel({
  name: 'errands.progress',
  title: Say.Title(),
  area: 'aside',
  order: 10,
});

export function showPanels(deps: Deps, routes: Routes): void {
  const { directions, hud, store } = deps;
  const errands = store.open(Errands);
  const records = store.open(Records);

  function progressOf(errand: Errand): Block[] {
    const { id, stops, reached, tipUntilMs: untilMs } = errand;
    const stop = stops[reached];
    if (!stop) return [];
    const { pay } = stop.pay ? stop : (stops.at(-1) ?? stop);
    const giveUp = {
      label: Say.GiveUp(),
      command: GiveUp.name,
      ask: Say.AskGiveUp(),
      isQuiet: true,
    };
    const tip: Block[] =
      stop.tip && untilMs !== null
        ? [{ type: 'text', style: 'hint', text: Say.TipFor({ tip: stop.tip }), untilMs }]
        : [];
    return [
      { type: 'text', text: taskOf(deps, errand) },
      {
        type: 'text',
        style: 'hint',
        text: Say.Progress({ number: reached + 1, count: stops.length, pay }),
      },
      ...tip,
      { type: 'actions', actions: [...directions.offer(id, stop.at), giveUp] },
    ];
  }

  const placeOf = (route: Route): string | undefined =>
    'parcel' in route ? routes.dispatchers.get(route.dispatcher)?.place : undefined;

  function whyNot(characterId: string, route: Route): Text | undefined {
    if ('parcel' in route) return directions.whyNot(characterId, placeOf(route));
    return isDriving(deps, characterId) ? undefined : Say.NotDriving();
  }

  function rowOf(characterId: string, route: Route): PanelRow {
    const { id, name, description, tipPercent: tip } = route;
    const unavailable = whyNot(characterId, route);
    return {
      id,
      title: Say.word(id, 'name', name),
      icon: 'parcel' in route ? 'parcel.svg' : 'taxi.svg',
      details: [
        ...(description ? [Say.word(id, 'description', description)] : []),
        Say.Rate({ pay: routes.rateOf(route), tip }),
      ],
      actions: [
        {
          label: Say.Take(),
          command: TakeErrand.name,
          input: { route: id },
          after: 'close',
          unavailable,
        },
      ],
    };
  }

  hud.register(Progress, ({ actor }) => {
    const errand = errands.get(actor.characterId);
    return errand ? progressOf(errand) : null;
  });

  hud.addTool(Board, {
    icon: 'errands.svg',
    key: 'R',
    count: () => (routes.offered().length ? 0 : null),
  });
  hud.register(Board, ({ actor: { characterId } }) => {
    const errand = errands.get(characterId);
    if (errand) return progressOf(errand);
    const offered = routes.offered();
    const { completed = 0, earned = 0 } = records.get(characterId) ?? {};
    return [
      ...[...new Set(offered.map(placeOf))].flatMap((place) => directions.note(characterId, place)),
      {
        type: 'rows',
        empty: Say.NoWork(),
        rows: offered.map((route) => rowOf(characterId, route)),
      },
      { type: 'text', style: 'hint', text: Say.Record({ completed, earned }) },
    ];
  });
}
