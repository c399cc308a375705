import { MapArtView, MapView } from '../../contract.ts';
import type { Deps } from '../deps.ts';
import { buildingLabel, doorLabel, placeLabel } from '../messages.ts';
import type { LiveMap } from './live-map.ts';

const PLAIN_LEGEND = { '#': 'wall', '.': 'grass' };

export function showMap({ messages, views }: Deps, liveMap: LiveMap): void {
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
    return {
      width: (walls[0]?.length ?? 0) * tileSize,
      height: walls.length * tileSize,
      tileSize,
      walls,
      ground: map.ground ?? walls,
      legend: map.ground ? map.legend : PLAIN_LEGEND,
      buildings: map.buildings.map((building) => ({
        ...building,
        label: messages.format(buildingLabel(building), locale),
      })),
      doors: map.doors.map((door) => ({
        ...door,
        label: messages.format(doorLabel(door), locale),
      })),
      places: [...places.values()].map((place) => ({
        ...place,
        label: messages.format(placeLabel(place), locale),
      })),
    };
  });
}
