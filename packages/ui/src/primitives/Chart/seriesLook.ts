import { symbol, symbolCircle, symbolDiamond, symbolSquare, symbolTriangle } from 'd3-shape';
import { tone } from './marks.css';

const MARKER_AREA = 48;

const look = (className: string, shape: typeof symbolCircle, dash?: string, hatch?: string) => ({
  className,
  marker: symbol(shape, MARKER_AREA)() ?? undefined,
  dash,
  hatch,
});

const SOLID = look(tone.first, symbolCircle);

/** Each has its own colour, and for those who cannot tell colours apart, its own dash and hatch. */
const LOOKS = [
  SOLID,
  look(tone.second, symbolSquare, '7 5', 'M-1 1l2-2M0 6l6-6M5 7l2-2'),
  look(tone.third, symbolTriangle, '1 5', 'M2 3h2'),
  look(tone.fourth, symbolDiamond, '10 5 1 5', 'M0 3h6'),
];

export function seriesLook(position: number) {
  return LOOKS[position % LOOKS.length] ?? SOLID;
}
