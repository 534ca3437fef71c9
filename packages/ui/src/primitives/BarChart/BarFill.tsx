import { type ReactNode, useId } from 'react';
import { line } from '../Chart/marks.css';
import { seriesLook } from '../Chart/seriesLook';

const TILE = 6;

/** Gives the rectangles inside it the colour and the hatch of a series. */
export function BarFill({ position, children }: { position: number; children: ReactNode }) {
  const { className, hatch } = seriesLook(position);
  const id = useId();

  return (
    <g className={className}>
      {hatch && (
        <pattern id={id} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
          <path className={line} d={hatch} />
        </pattern>
      )}
      <g fill={hatch ? `url(#${id})` : 'currentColor'} stroke="currentColor">
        {children}
      </g>
    </g>
  );
}

export function BarSwatch({ position }: { position: number }) {
  return (
    <BarFill position={position}>
      <rect x={1} y={1} width={26} height={12} rx={2} />
    </BarFill>
  );
}
