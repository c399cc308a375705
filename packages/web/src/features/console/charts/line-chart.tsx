import type { Sample } from '@applejack/console/contract';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Card } from '../pieces.tsx';
import { useSize } from '../size.ts';
import { clock } from '../formats.ts';

interface Line {
  readonly label: string;
  /** Undefined leaves the sample out. */
  readonly of: (sample: Sample) => number | undefined;
}

interface Props {
  readonly title: string;
  readonly samples: readonly Sample[];
  readonly lines: readonly Line[];
  readonly format: (value: number) => string;
}

const MARGIN = { right: 10, top: 10, bottom: 22 };
/** At least the mean width of an axis label's characters. */
const CHARACTER_PIXELS = 7;
const GRID_STEPS = 4;

/** The least whole step of 1, 2 or 5 times a power of ten with which the grid covers a value. */
function stepFor(most: number): number {
  const rough = Math.max(1, most / GRID_STEPS);
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
}

/** Values over time, from zero. Its legend gives the latest, or those under the pointer. */
export function LineChart({ title, samples, lines, format }: Props): JSX.Element {
  const { box, width, height } = useSize();
  const [pointerX, setPointerX] = useState<number>();

  const firstMs = samples[0]?.atMs ?? 0;
  const spanMs = Math.max(1, (samples.at(-1)?.atMs ?? 0) - firstMs);
  const step = stepFor(
    Math.max(0, ...samples.flatMap((sample) => lines.map(({ of }) => of(sample) ?? 0))),
  );
  const labels = Array.from({ length: GRID_STEPS + 1 }, (_, index) => format(index * step));
  const left = 14 + CHARACTER_PIXELS * Math.max(...labels.map(({ length }) => length));
  const [right, floor] = [width - MARGIN.right, height - MARGIN.bottom];
  const xOf = (atMs: number): number => left + ((atMs - firstMs) / spanMs) * (right - left);
  const yOf = (value: number): number => floor - (value / step / GRID_STEPS) * (floor - MARGIN.top);
  const pointed =
    pointerX === undefined ? undefined : samples.find(({ atMs }) => xOf(atMs) >= pointerX);

  const legend = lines.map(({ label, of }, index) => {
    const sample = pointed ?? samples.findLast((each) => of(each) !== undefined);
    const value = sample && of(sample);
    return (
      <span class={`legend line-${index}`}>
        {label} <strong>{value === undefined ? '–' : format(value)}</strong>
      </span>
    );
  });
  return (
    <Card
      title={title}
      class="fills"
      tools={[pointed && <time>{clock(pointed.atMs)}</time>, legend]}
    >
      <div
        ref={box}
        class="canvas"
        onPointerMove={({ offsetX }) => setPointerX(offsetX)}
        onPointerDown={({ offsetX }) => setPointerX(offsetX)}
        onPointerLeave={({ pointerType }) => pointerType === 'touch' || setPointerX(undefined)}
      >
        <svg class="chart" role="img" aria-label={title}>
          {labels.map((label, index) => (
            <>
              <path class="rule" d={`M${left} ${yOf(index * step)}H${right}`} />
              <text x={left - 8} y={yOf(index * step) + 4} text-anchor="end">
                {label}
              </text>
            </>
          ))}
          {(samples.length > 1 ? ['start', 'middle', 'end'] : ['start']).map((anchor, index) => (
            <text x={xOf(firstMs + (spanMs * index) / 2)} y={height - 4} text-anchor={anchor}>
              {clock(firstMs + (spanMs * index) / 2)}
            </text>
          ))}
          {lines.map(({ of }, index) => {
            const points = samples.flatMap((sample) => {
              const value = of(sample);
              return value === undefined ? [] : `${xOf(sample.atMs)} ${yOf(value)}`;
            });
            // The closing stroke of no length draws a lone sample as a dot.
            return (
              points.length > 0 && (
                <path
                  class={`line line-${index} ${points.length > 1 ? '' : 'lone'}`}
                  d={`M${points.join('L')}h0`}
                />
              )
            );
          })}
          {pointed && <path class="rule" d={`M${xOf(pointed.atMs)} ${MARGIN.top}V${floor}`} />}
        </svg>
      </div>
    </Card>
  );
}
