import { GLINT, INK, SHADOW, STEEL, shade } from './colors';
import { at, circle, group, line, oval, rect, repeat, shape } from './shapes';

// Seen from the left side, standing on the origin, about 220 long and 150 high.

const LAMP = '#fff6d6';
const TRIM = '#454b52';

function wheel(x: number, radius: number, spokes: 'wire' | 'cast'): string {
  const ring = (r: number) => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  const inside =
    spokes === 'wire'
      ? repeat(8, (i) => `<g transform="rotate(${i * 22.5})">${line('M-23 0h46', STEEL, 0.8)}</g>`)
      : line('M0-23V0l22-7M0 0l14 19M0 0l-14 19M0 0l-22-7', TRIM, 4.5);
  return at(
    x,
    -radius,
    radius / 32,
    inside,
    line(ring(27.5), '#23272b', 9),
    line(ring(22.5), STEEL, 2.2),
    circle(0, 0, 8, STEEL),
    circle(0, 0, 3, INK),
  );
}

function handlebar(paint: string): string {
  return group(
    line('M-36-128l6-20', INK, 2),
    oval(-27, -151, 7, 4.5, INK),
    line('M-40-123l22-2', INK, 6),
    shape('M-62-120q2-13 16-13q12 0 14 9l-8 13h-14z', paint),
  );
}

function scooter(paint: string): string {
  return group(
    wheel(-76, 29, 'cast'),
    wheel(70, 29, 'cast'),
    line('M-76-29l24-72', STEEL, 6),
    shape('M-104-48q20-24 52-8l-4 12q-22-14-48-4', paint),
    shape('M-52-114l14 2q-4 36 6 62l6 6h38l8-34l26 4v50h-80q-12-14-16-40z', TRIM),
    shape('M-56-114q-20 16-34 46q20-2 30 10q8 14 12 32h62l4-9h-56q-10-36-4-78z', paint),
    shape('M-73-96l-14 25l15-3l8-18z', LAMP),
    shape('M4-82l50-2l52-14l6 8q-16 26-50 38l-36 20H6q8-26-2-50', paint),
    shape('M24-66l66-14q-12 16-32 22l-30 14z', shade(paint, -0.2)),
    line('M14-77l62-5', GLINT, 3),
    shape('M0-82q-2-14 14-14l30 1q20-10 50-8q6 2 4 8L54-81z', INK),
    line('M90-102l22-3', STEEL, 4),
    shape('M104-97l9 6l-6 9l-8-4z', '#b5232a'),
    line('M98-72l12 24', INK, 5),
    rect(26, -39, 58, 18, '#3a4046', 9),
    circle(72, -30, 5, STEEL),
    handlebar(paint),
  );
}

function classic(paint: string): string {
  return group(
    wheel(-74, 26, 'cast'),
    wheel(64, 26, 'cast'),
    line('M-74-26l18-40', STEEL, 6),
    shape('M-104-38q2-28 30-28q22 0 26 28q-28-14-56 0', paint),
    shape(
      'M-56-114h13q-10 50 4 72q4 6 14 6H6q8-22-2-48h66q32 8 40 50q-2 8-12 8H-40q-16-2-22-32q-4-24 6-56',
      paint,
    ),
    line('M-43-112q-10 48 4 70q4 6 14 6H4', INK, 3),
    shape('M24-34q0-38 38-38q34 2 42 38q-40 8-80 0', shade(paint, -0.14)),
    line('M40-58q14-12 36-6', GLINT, 4),
    line('M42-44h46', STEEL, 2),
    shape('M0-84q-2-16 14-16q22 4 36-2h26q12 4 8 18z', '#6f4a2f'),
    line('M84-88l16-6h10', STEEL, 3),
    rect(96, -68, 8, 13, '#b5232a', 3),
    handlebar(paint),
    oval(-61, -123, 5, 9, LAMP),
  );
}

function underbone(paint: string, sporty: boolean): string {
  const lift = sporty ? 14 : 0;
  return group(
    wheel(-76, 33, sporty ? 'cast' : 'wire'),
    wheel(72, 33, sporty ? 'cast' : 'wire'),
    line('M-76-33l26-76', STEEL, 6),
    shape('M-106-58q24-24 56-4l-2 10q-26-16-54-6', paint),
    line('M10-34l62 1l-12-44', TRIM, 6),
    rect(-24, -50, 48, 26, '#8b939a', 9),
    circle(8, -37, 9, STEEL),
    line('M-20-44h14m-14 6h14m-14 6h14', TRIM, 1.5),
    shape('M-46-112q10 34 32 38l22-12l16 34l-50 6l-26-30z', TRIM),
    shape(
      sporty
        ? 'M-56-114l-30 38l24 2l22 46l22 2l-10-26l10-22l-26-38z'
        : 'M-56-114q-16 14-24 38l18 2q10 22 16 44l16-2q-2-24-6-40q-6-20-7-41z',
      paint,
    ),
    shape('M-70-96l-9 18l13-2l5-14z', LAMP),
    shape(`M2-86l50 0l56 ${-8 - lift}l2 9Q80-68 46-62L14-46q-2-22-12-40`, paint),
    line(`M22-68l34-7l32 ${-6 - lift * 0.7}`, shade(paint, 0.55), 3),
    shape(`M-2-86q0-13 14-13l34 2l46 ${-5 - lift}q8 2 6 9L52-84z`, INK),
    shape(`M102 ${-95 - lift}l10 3l-2 9l-10-1z`, '#b5232a'),
    line(`M98 ${-80 - lift}l16 28`, INK, 4),
    line('M-8-22h34', TRIM, 4),
    line(`M34-24l58 ${-7 - lift}`, sporty ? TRIM : '#d5dade', 10),
    handlebar(paint),
  );
}

const DRAWINGS = {
  scooter,
  classic,
  underbone: (paint: string) => underbone(paint, false),
  sport: (paint: string) => underbone(paint, true),
};
export type MotorbikeShape = keyof typeof DRAWINGS;

export function motorbikeDrawing(kind: MotorbikeShape, paint: string): string {
  return group(oval(0, 0, 112, 6, SHADOW), DRAWINGS[kind](paint));
}
