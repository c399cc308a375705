import { MapView, PositionView, Walk } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useSession, useView } from './session.ts';
import { useSteering } from './steering.ts';

/** One SVG path, in tiles, of every run of wall. */
function outline(walls: readonly string[]): string {
  const runs = walls.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(
      ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return runs.join('');
}

function Figures({ characterId }: { characterId: string }): JSX.Element {
  const { connection } = useSession();
  const [figures, setFigures] = useState(connection.figures);
  useEffect(() => {
    setFigures(connection.figures);
    return connection.onSight(setFigures);
  }, [connection]);
  return (
    <>
      {figures.map(({ characterId: id, name, x, y }) => (
        <g
          key={id}
          class={id === characterId ? 'figure own' : 'figure'}
          transform={`translate(${x} ${y})`}
        >
          <circle r="0.5" />
          <text y={id === characterId ? -0.9 : 1.6}>{name}</text>
        </g>
      ))}
    </>
  );
}

export function TownMap({ characterId }: { characterId: string }): JSX.Element {
  const { attempt, connection } = useSession();
  const map = useView(MapView);
  const here = useView(PositionView)?.places ?? [];
  const walls = useMemo(() => outline(map?.walls ?? []), [map]);
  useSteering();

  function walkToPointer({ clientX, clientY, currentTarget, shiftKey }: MouseEvent): void {
    if (!(currentTarget instanceof SVGSVGElement)) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    );
    attempt(connection.run(Walk, { x, y, run: shiftKey }));
  }

  return (
    <section class="map" aria-label="Map">
      {map && (
        <svg viewBox={`0 0 ${map.width} ${map.height}`} onClick={walkToPointer}>
          <rect class="ground" width={map.width} height={map.height} />
          {map.places.map(({ name, label, x, y, width, height }) => (
            <g key={name} class="place">
              <rect x={x} y={y} width={width} height={height} />
              <text x={x + width / 2} y={y + 1.4}>
                {label}
              </text>
            </g>
          ))}
          <path class="walls" d={walls} transform={`scale(${map.tileSize})`} />
          <Figures characterId={characterId} />
        </svg>
      )}
      <nav aria-label="Places">
        <span>Click the map, use WASD, or walk to</span>
        {map?.places.map(({ name, label }) => (
          <button
            key={name}
            class={here.includes(name) ? '' : 'quiet'}
            onClick={() => {
              attempt(connection.run(Walk, { place: name }));
            }}
          >
            {label}
          </button>
        ))}
      </nav>
    </section>
  );
}
