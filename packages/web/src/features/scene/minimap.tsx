import { PositionView } from '@applejack/world/contract';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../kit/language.ts';
import { useSession, useView } from '../../kit/session.ts';
import { usePlay, type TownMap } from '../../kit/play.ts';
import { Brush } from './brush.ts';
import { colourOfTile } from '../../kit/palette.ts';
import { isWallAt, kindAt } from './survey.ts';

const REFRESH_MS = 250;

function paintPlan(map: TownMap): HTMLCanvasElement {
  const { walls, buildings, tileSize } = map;
  const brush = new Brush(walls[0]?.length ?? 0, walls.length);
  for (let row = 0; row < brush.canvas.height; row++)
    for (let column = 0; column < brush.canvas.width; column++)
      brush.box(
        colourOfTile(kindAt(map, column, row), isWallAt(map, column, row)),
        column,
        row,
        1,
        1,
      );
  for (const { x, y, width, height, colour = '#8a8494' } of buildings)
    brush.box(`${colour}d0`, x / tileSize, y / tileSize, width / tileSize, height / tileSize);
  return brush.canvas;
}

function Dots(): JSX.Element {
  const { connection } = useSession();
  const { me, map } = usePlay();
  const [figures, setFigures] = useState(connection.figures);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const refresh = (): void => {
      timer ??= setTimeout(() => {
        timer = undefined;
        setFigures(connection.figures);
      }, REFRESH_MS);
    };
    const release = connection.onSight(refresh);
    refresh();
    return (): void => {
      release();
      clearTimeout(timer);
    };
  }, [connection]);
  return (
    <>
      {figures.map(({ characterId, x, y }) => (
        <i
          key={characterId}
          class={characterId === me.id ? 'dot own' : 'dot'}
          style={{ left: `${(x / map.width) * 100}%`, top: `${(y / map.height) * 100}%` }}
        />
      ))}
    </>
  );
}

/** The whole town, with those in sight. A click runs there. */
export function Plan({
  onWalk,
  children,
}: {
  onWalk?: () => void;
  children?: ComponentChildren;
}): JSX.Element {
  const { map, walkTo } = usePlay();
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => host.current?.replaceChildren(paintPlan(map)), [map]);

  function walk({ clientX, clientY }: MouseEvent): void {
    const box = host.current?.getBoundingClientRect();
    if (!box) return;
    const x = ((clientX - box.x) / box.width) * map.width;
    const y = ((clientY - box.y) / box.height) * map.height;
    // A building is a few pixels wide here, and a click on its wall means its inside.
    const building = map.buildings.find(
      (each) => x >= each.x && x < each.x + each.width && y >= each.y && y < each.y + each.height,
    );
    walkTo(map.places.find(({ name }) => name === building?.name)?.name ?? { x, y }, true);
    onWalk?.();
  }

  return (
    <div class="plan" role="img" aria-label={t('Plan of the town')} onClick={walk}>
      <div ref={host} />
      {children}
      <Dots />
    </div>
  );
}

export function Minimap(): JSX.Element {
  const { map } = usePlay();
  const here = useView(PositionView)?.places ?? [];
  return (
    <section class="card minimap" aria-label={t('Minimap')}>
      <Plan />
      <p>{map.places.find(({ name }) => name === here[0])?.label ?? t('Out in the town')}</p>
    </section>
  );
}
