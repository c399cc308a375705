import { definePanel, type Phrase } from '@applejack/core';
import { z } from 'zod';
import { MapArtView, MapView } from '../../contract.ts';
import type { Deps } from '../deps.ts';
import { MapTitle, buildingLabel, doorLabel, placeLabel } from '../messages.ts';
import type { LiveMap } from './live-map.ts';

const PLAIN_LEGEND = { '#': 'wall', '.': 'grass' };

const PLACES_A_PAGE = 50;

const MapPanel = definePanel({
  name: MapView.name,
  title: MapTitle(),
  display: 'window',
  input: z.object({ offset: z.int().nonnegative().default(0) }),
});

export function showMap({ directions, hud, messages, views }: Deps, liveMap: LiveMap): void {
  hud.addTool(MapPanel, { icon: 'tools/map.svg', key: 'M', order: 900 });
  hud.register(MapPanel, ({ input: { offset } }) => {
    const places = [...liveMap.current().places.values()];
    const rows = places.slice(offset, offset + PLACES_A_PAGE).map((place) => ({
      id: place.name,
      title: placeLabel(place),
      actions: [directions.goTo(place.name)],
    }));
    return [{ type: 'rows', rows, page: { offset, size: PLACES_A_PAGE, total: places.length } }];
  });

  views.provide(MapArtView, () => ({ art: liveMap.current().map.art ?? null }));

  messages.declare(() => {
    const { map, places } = liveMap.current();
    return [
      ...map.buildings.map(buildingLabel),
      ...map.doors.map(doorLabel),
      ...[...places.values()].map(placeLabel),
    ];
  });

  views.provide(MapView, ({ actor: { locale } }) => {
    const { map, terrain, places } = liveMap.current();
    const { tileSize, walls } = terrain;
    const translated = <T>(all: readonly T[], labelOf: (each: T) => Phrase): T[] =>
      all.map((each) => ({ ...each, label: messages.format(labelOf(each), locale) }));
    return {
      width: (walls[0]?.length ?? 0) * tileSize,
      height: walls.length * tileSize,
      tileSize,
      walls,
      ground: map.ground ?? walls,
      legend: map.ground ? map.legend : PLAIN_LEGEND,
      buildings: translated(map.buildings, buildingLabel),
      doors: translated(map.doors, doorLabel),
      places: translated([...places.values()], placeLabel),
    };
  });
}
