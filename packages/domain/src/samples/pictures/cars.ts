import { GLINT, INK, SHADOW, STEEL, shade } from './colors';
import { at, circle, group, line, oval, rect, repeat, shape } from './shapes';

interface Body {
  outline: string;
  windows: string;
  /** Where pillars and door seams stand. */
  pillars: number[];
  axles: [number, number];
  wheel: number;
  nose: number;
  tail: number;
  /** The height of the lamps. */
  belt: number;
}

// Seen from the left side, standing on the origin.
const BODIES = {
  Sedan: {
    outline: 'M-142-18q-5-20 2-32q20-12 66-15q28-28 58-30h44q30 2 60 28l46 4q10 2 9 18l-2 27z',
    windows: 'M-62-64q24-24 47-25h42q24 2 48 24z',
    pillars: [4, 56],
    axles: [-88, 86],
    wheel: 23,
    nose: -142,
    tail: 143,
    belt: 54,
  },
  Hatchback: {
    outline: 'M-118-18q-5-22 2-34q14-11 42-15q26-32 56-34h84q22 0 30 8l18 32q5 20 1 43z',
    windows: 'M-62-66q22-27 45-28h78q14 2 24 22l-10 6z',
    pillars: [8, 64],
    axles: [-72, 74],
    wheel: 22,
    nose: -118,
    tail: 116,
    belt: 57,
  },
  'SUV, crossover': {
    outline: 'M-140-24q-4-28 2-42q22-10 68-12q22-32 46-35h126q16 0 20 6l17 33q4 24 0 50z',
    windows: 'M-58-77q18-27 36-29h118q12 2 20 22l-12 7z',
    pillars: [8, 70],
    axles: [-86, 86],
    wheel: 28,
    nose: -140,
    tail: 140,
    belt: 68,
  },
  MPV: {
    outline: 'M-138-20q-4-26 2-38q14-12 46-17q32-36 62-39h136q16 0 19 9l11 36q3 24 0 49z',
    windows: 'M-77-74q28-31 51-33h132q10 4 15 28l-8 5z',
    pillars: [-4, 62],
    axles: [-86, 86],
    wheel: 24,
    nose: -138,
    tail: 139,
    belt: 62,
  },
  'Bán tải': {
    outline: 'M-148-28q-3-28 2-42q24-8 62-9q18-31 38-34h82q10 0 13 8l6 26h94l1 51z',
    windows: 'M-72-78q14-26 29-28h77q6 2 10 28z',
    pillars: [-10, 53],
    axles: [-98, 94],
    wheel: 28,
    nose: -148,
    tail: 150,
    belt: 70,
  },
  'Van, minibus': {
    outline: 'M-144-20q-4-28 2-40q12-12 34-16q22-46 44-50h194q12 0 13 12l2 94z',
    windows: 'M-96-76q18-36 34-38h192q4 0 4 38z',
    pillars: [-36, 24, 80],
    axles: [-96, 90],
    wheel: 23,
    nose: -144,
    tail: 145,
    belt: 62,
  },
} satisfies Record<string, Body>;
export type CarBody = keyof typeof BODIES;

const TINT = '#3d5563';

function wheel(x: number, radius: number): string {
  return at(
    x,
    -radius,
    radius / 24,
    shape('M-28 6v-6a28 28 0 0 1 56 0v6z', '#1d2125'),
    circle(0, 0, 24, INK),
    circle(0, 0, 16, '#d5dade'),
    circle(0, 0, 13.5, '#565e65'),
    line('M0-14V0l13-4M0 0l8 11M0 0l-8 11M0 0l-13-4', '#d5dade', 3.6),
    circle(0, 0, 3.5, STEEL),
  );
}

export function carSide(kind: CarBody, paint: string): string {
  const { outline, windows, pillars, axles, wheel: radius, nose, tail, belt }: Body = BODIES[kind];
  const seam = shade(paint, -0.25);
  return group(
    oval(0, 0, tail + 8, 7, SHADOW),
    shape(outline, paint),
    line(outline, shade(paint, -0.16), 1),
    shape(windows, TINT),
    ...pillars.map((x) =>
      group(
        line(
          `M${x} ${-belt - 10}v${kind === 'Van, minibus' ? -42 : x > 50 && kind === 'Sedan' ? -14 : -26}`,
          paint,
          5,
        ),
        line(`M${x} ${-belt - 8}V-30`, seam, 1),
        line(`M${x - 19} ${-belt + 1}h11`, seam, 3),
      ),
    ),
    line(`M${nose + 40} ${-belt - 3}H${tail - 22}`, GLINT, 2.5),
    rect(nose + 1, -radius - 1, tail - nose - 2, 7, '#3a4046', 3),
    shape(`M${nose + 1} ${-belt + 4}l27-6l-5 10l-23 4z`, '#fff6d6'),
    rect(nose - 1, -belt + 16, 13, 9, INK, 2),
    shape(`M${tail - 1} ${-belt - 3}h-18l5 9h14z`, '#a81f24'),
    rect(axles[0] + 26, -belt - 19, 15, 9, shade(paint, -0.12), 4),
    ...axles.map((x) => wheel(x, radius)),
  );
}

export function carFront(kind: CarBody, paint: string): string {
  const low = kind === 'Sedan' || kind === 'Hatchback';
  const roof = low ? -128 : -146;
  const half = group(
    rect(56, -34, 27, 34, INK, 6),
    shape(`M-1 ${roof}h44q14 0 19 12l14 ${-roof - 100}q12 8 12 28v32q0 10-10 10H-1z`, paint),
    shape(`M-1 ${roof + 8}h43q9 0 13 9l11 ${-roof - 104}H-1z`, TINT),
    rect(77, -99, 20, 12, shade(paint, -0.12), 5),
    shape('M42-66l40-7v13l-34 5z', '#fff6d6'),
    shape('M-1-66h38l8 22H-1z', INK),
    repeat(3, (i) => line(`M0 ${i * 6 - 61}h${35 + i * 2}`, STEEL, 1.2)),
    shape('M-1-36h52l6 14H-1z', '#3a4046'),
    circle(72, -34, 4.5, '#fff6d6'),
    line('M56-84l-12 12', shade(paint, -0.2), 1.2),
  );
  return group(
    oval(0, 0, 102, 7, SHADOW),
    half,
    at(0, 0, -1, half),
    shape(`M-44-88l22 ${roof + 96}h20L-24-88z`, GLINT),
    rect(-19, -40, 38, 11, '#f4f5f3', 2),
  );
}
