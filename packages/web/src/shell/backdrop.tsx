import type { ComponentChildren, JSX } from 'preact';
import { townBackdrop } from '../kit/brand.tsx';
import { INK, mix, noise, pick } from '../kit/palette.ts';

const FRONTS = ['#c96f5a', '#6f9ac9', '#c9b05a', '#7fb07f', '#b07fb0'];

function House({ index }: { index: number }): JSX.Element {
  const height = 9 + Math.floor(noise(index, 1) * 3) * 5;
  const colour = mix(pick(FRONTS, 'front', index), INK, 0.5);
  const windows = Array.from({ length: ((height - 4) / 5) * 3 }, (_, at) => at);
  return (
    <g transform={`translate(${index * 20 + 1} ${84 - height})`}>
      <rect width="14" height={height} fill={colour} />
      <path
        d={index % 3 ? 'M-1 0 7-6l8 6z' : 'M-.6 0v-1.4h15.2V0z'}
        fill={mix(colour, INK, 0.55)}
      />
      {windows.map((at) => (
        <rect
          key={at}
          x={1.7 + (at % 3) * 4.1}
          y={1.4 + Math.floor(at / 3) * 5}
          width="2.4"
          height="2.8"
          rx=".3"
          fill={noise(index, at + 2) > 0.45 ? '#f5cf72' : '#2a3142'}
        />
      ))}
      <rect x="5.8" y={height - 3.6} width="2.4" height="3.6" fill={INK} />
      <g transform={`translate(17 ${height})`}>
        <rect x="-.4" y="-4" width=".8" height="4" fill={INK} />
        <circle cy="-6" r="3.2" fill="#2f5440" />
        <circle cx="-1" cy="-6.8" r=".4" fill="#e0523c" />
        <circle cx="1.2" cy="-5.2" r=".4" fill="#e0523c" />
      </g>
    </g>
  );
}

function Street(): JSX.Element {
  return (
    <svg viewBox="0 0 160 90" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <circle cx="132" cy="54" r="11" fill="#f7d489" />
      <path d="M0 62q28-14 56-2t56-1 48 2v30H0z" fill="#4a4566" />
      <path d="M0 72q40-12 80-3t80-4v26H0z" fill="#333a52" />
      {Array.from({ length: 8 }, (_, index) => (
        <House key={index} index={index} />
      ))}
      <path d="M0 84h160v6H0z" fill={INK} />
      <path d="M0 87.300h160" stroke="#8a7a4a" stroke-width=".4" stroke-dasharray="4 4" />
    </svg>
  );
}

/** The town's own picture, or else a street at dusk, behind the pages that come before the game. */
export function Backdrop({ children }: { children: ComponentChildren }): JSX.Element {
  const picture = townBackdrop();
  return (
    <main class="backdrop">
      {picture ? <img src={picture} alt="" /> : <Street />}
      {children}
    </main>
  );
}
