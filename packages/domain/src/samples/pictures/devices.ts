import { GLINT, INK, STEEL, shade, WHITE } from './colors';
import { at, circle, group, line, oval, rect, repeat, shape } from './shapes';

// Each stands on its origin, centred.

function display(x: number, y: number, w: number, h: number, color: string): string {
  return group(
    rect(x - 4, y - 4, w + 8, h + 8, '#1d2125', 6),
    rect(x, y, w, h, shade(color, 0.35), 2),
    circle(x + w * 0.7, y + h * 0.3, Math.min(w, h) * 0.13, '#fff3cf'),
    shape(
      `M${x} ${y + h}v${-h * 0.35}q${w * 0.3} ${-h * 0.35} ${w * 0.55} ${-h * 0.05}t${w * 0.45} ${-h * 0.05}V${y + h}z`,
      color,
    ),
    shape(`M${x} ${y + h}q${w * 0.5} ${-h * 0.5} ${w} ${-h * 0.15}V${y + h}z`, shade(color, -0.3)),
  );
}

const LENSES = {
  two: [
    [-64, -143],
    [-51, -130],
  ],
  three: [
    [-65, -145],
    [-65, -129],
    [-50, -137],
  ],
  column: [
    [-65, -145],
    [-65, -128],
    [-65, -111],
  ],
} as const;

/** Its back beside its front. */
export function phone(lenses: keyof typeof LENSES): (paint: string) => string {
  return (paint) =>
    group(
      rect(-80, -160, 78, 160, shade(paint, -0.2), 14),
      rect(-78, -158, 74, 156, paint, 12),
      shape('M-78-40l74-70v30l-74 70z', '#ffffff18'),
      lenses === 'column' ? '' : rect(-75, -155, 35, 36, shade(paint, -0.12), 9),
      ...LENSES[lenses].map(([x, y]) =>
        group(
          circle(x, y, 7, STEEL),
          circle(x, y, 5.6, '#15181b'),
          circle(x - 1, y - 1, 1.6, '#6f8fb0'),
        ),
      ),
      rect(4, -160, 78, 160, shade(paint, -0.2), 12),
      display(10, -154, 66, 148, '#5b7fd0'),
      lenses === 'column' ? circle(43, -147, 2.6, INK) : rect(32, -151, 22, 6, INK, 3),
    );
}

export function tablet(): string {
  return group(
    rect(-90, -130, 180, 128, STEEL, 9),
    display(-83, -123, 166, 114, '#d9775b'),
    line('M98-112V-8', WHITE, 6),
  );
}

export function laptop(shell: string, wallpaper: string): string {
  return group(
    display(-78, -134, 156, 98, wallpaper),
    shape('M-82-32h164l22 26h-208z', shell),
    rect(-104, -7, 208, 7, shade(shell, -0.2), 3),
    shape('M-70-29h140l9 13H-79z', '#3a4046'),
    line('M-73-25H73M-76-20H76', shell, 0.8),
    shape('M-20-14h40l3 6h-46z', shade(shell, -0.12)),
  );
}

export function monitor(): string {
  return group(
    rect(-8, -44, 16, 40, '#565e65'),
    rect(-38, -7, 76, 7, INK, 3),
    display(-90, -146, 180, 102, '#3f9a8c'),
  );
}

export function desktop(): string {
  const fan = (i: number) =>
    group(
      circle(74, i * 36 - 98, 15, '#62c7e0'),
      circle(74, i * 36 - 98, 12, '#1d2125'),
      circle(74, i * 36 - 98, 4, STEEL),
    );
  return group(at(-32, 0, 0.78, monitor()), rect(48, -128, 52, 128, INK, 4), repeat(3, fan));
}

export function television(): string {
  return group(
    line('M-70-26l-10 24M70-26l10 24', INK, 4),
    display(-108, -146, 216, 122, '#3b86c4'),
  );
}

export function speaker(): string {
  return group(
    rect(-84, -104, 168, 102, INK, 10),
    rect(-75, -92, 150, 80, '#6b6257', 5),
    repeat(2, (i) =>
      group(
        circle(i * 76 - 38, -52, 30, '#23272b'),
        circle(i * 76 - 38, -52, 21, '#3a4046'),
        oval(i * 76 - 38, -52, 9, 9, '#d2b36b'),
      ),
    ),
    repeat(3, (i) => rect(i * 20 + 10, -110, 11, 7, '#d2b36b', 2)),
    shape('M-75-92h50l-50 50z', GLINT),
  );
}

export function router(): string {
  return group(
    repeat(4, (i) => line(`M${i * 40 - 60} -36l${i * 8 - 12} -92`, INK, 7)),
    rect(-84, -42, 168, 40, '#3a4046', 12),
    repeat(5, (i) => circle(i * 16 - 32, -20, 3, '#7be0a0')),
  );
}

export function smartWatch(): string {
  return group(
    rect(-27, -164, 54, 164, '#e58a5a', 18),
    rect(38, -102, 9, 18, STEEL, 3),
    rect(-42, -130, 84, 96, INK, 22),
    rect(-36, -124, 72, 84, '#111417', 17),
    line('M0-108a26 26 0 1 1-26 26', '#f0546a', 6),
    line('M0-98a16 16 0 1 1-11 27', '#9be564', 6),
  );
}
