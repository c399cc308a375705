import type { Part } from '@applejack/console/contract';
import type { JSX } from 'preact';
import { t } from '../../../kit/language.ts';
import { linkTo } from '../address.ts';
import { useSize } from '../size.ts';
import { duration } from '../formats.ts';
import { NODE, STEP, layOut, type Edge } from './layout.ts';
import { stateName, toneOf } from './states.ts';

const MOST_LETTERS = 15;

function curve({ from, to }: Edge): string {
  const [top, bottom] = [to.y + NODE.height / 2, from.y - NODE.height / 2];
  const middle = (top + bottom) / 2;
  return `M${from.x} ${bottom}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${top}`;
}

const linkToPart = ({ id, source }: Part): string =>
  linkTo({ page: 'modules', id, source: source ?? undefined });

/** Each part is a link, in boot order. An edge that others imply is drawn only for the chosen part. */
export function Graph({
  parts,
  chosen,
  troubled,
}: {
  parts: readonly Part[];
  chosen: Part | undefined;
  troubled: readonly Part[];
}): JSX.Element {
  const { box, width: room } = useSize();
  const { nodes, edges, width, height } = layOut(parts, room);
  const isLit = ({ from, to, isImplied }: Edge): boolean =>
    (from.part === chosen && (!isImplied || to.part.id !== 'core')) ||
    (to.part === chosen && !isImplied);
  const isStuck = (part: Part): boolean => toneOf(part) === 'good' && troubled.includes(part);
  const nameOf = (part: Part): string => (isStuck(part) ? t('Facts wait') : stateName(part));
  const drawn = edges.filter((edge) => !edge.isImplied || isLit(edge));
  return (
    <div ref={box} class="canvas">
      <svg
        class="graph"
        viewBox={`0 0 ${width} ${height}`}
        role="group"
        aria-label={t('Dependency graph')}
      >
        {drawn.map((edge) => (
          <path
            class={`${isLit(edge) ? 'lit' : ''} ${edge.isOptional ? 'optional' : ''}`}
            d={curve(edge)}
          />
        ))}
        {nodes.map(({ part, x, y }) => (
          <a
            key={linkToPart(part)}
            href={linkToPart(part)}
            class={`${isStuck(part) ? 'wary' : toneOf(part)} ${part.isPlugin ? 'plugin' : ''}`}
            aria-label={`${part.id}: ${nameOf(part)}`}
            aria-current={part === chosen}
          >
            <g transform={`translate(${x} ${y})`}>
              <title>{part.name}</title>
              <path
                class="reach"
                d={`M${-STEP.x / 2} ${-STEP.y / 2}h${STEP.x}v${STEP.y}h${-STEP.x}z`}
              />
              <rect
                x={-NODE.width / 2}
                y={-NODE.height / 2}
                {...NODE}
                rx={part.isPlugin ? 19 : 6}
              />
              <text y="-2">
                {part.id.length > MOST_LETTERS ? `${part.id.slice(0, MOST_LETTERS - 1)}…` : part.id}
              </text>
              <text y="12" class="small">
                {part.bootOrder !== null && !troubled.includes(part)
                  ? `#${part.bootOrder} · ${duration(part.spentMs)}`
                  : nameOf(part)}
              </text>
            </g>
          </a>
        ))}
        {/* A line that only passes behind a part has no joint on it. */}
        {drawn.map(({ from }) => (
          <circle cx={from.x} cy={from.y - NODE.height / 2} r="2.5" />
        ))}
        {drawn.map(({ to }) => (
          <circle cx={to.x} cy={to.y + NODE.height / 2} r="2.5" />
        ))}
      </svg>
    </div>
  );
}
