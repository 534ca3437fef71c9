import { cycle } from '../random';
import { GLASS, GLINT, INK, SHADOW, shade, WHITE } from './colors';
import { bush, hills, palm, powerPole, sky, skyline, street, tree } from './outdoors';
import { at, circle, group, line, mirrored, picture, rect, repeat, shape } from './shapes';

const ACCENTS = ['#d9774b', '#3f8f86', '#4f7fb8', '#d6a23c', '#a85a6b'];

function tower(x: number, floors: number, bays: number, wall: string, accent: string): string {
  const top = 232 - floors * 14;
  const width = bays * 22 + 10;
  return group(
    rect(x, top, width, floors * 14 + 18, wall),
    rect(x + width, top + 4, 12, floors * 14 + 14, shade(wall, -0.16)),
    rect(x + 12, top - 8, width - 24, 8, accent),
    repeat(bays, (bay) =>
      rect(x + 8 + bay * 22, top + 6, 16, floors * 14 - 8, bay === 1 ? accent : GLASS),
    ),
    repeat(floors, (floor) => rect(x, top + 14 + floor * 14, width, 5, wall)),
    rect(x + 8, 237, width - 16, 13, shade(GLASS, -0.3)),
  );
}

export function apartmentBlock(variant: number): string {
  const wall = cycle(['#f6f3ec', '#efe0c6', '#e2e8ee'], variant);
  const accent = cycle(ACCENTS, variant);
  const pool = group(
    rect(0, 250, 400, 50, '#e6dfcd'),
    shape('M86 262h228l30 30H56z', '#6cc3dd'),
    line('M120 273h40m50 9h56m-20-13h34', '#ffffff90'),
  );
  return picture(
    mirrored(
      variant % 2 === 1,
      sky(variant),
      skyline(250),
      tower(52, 8 + (variant % 3), 3, shade(wall, -0.05), accent),
      tower(270, 12 - (variant % 4), 3, shade(wall, -0.05), accent),
      tower(148, 14, 4, wall, accent),
      variant % 3 === 0
        ? group(pool, palm(44, 268, 0.9), palm(352, 268, 0.8))
        : group(
            street(250),
            repeat(5, (i) => tree(30 + i * 85, 257, 0.55)),
          ),
    ),
  );
}

/** An empty plot with its corner stakes, by a road. */
export function landPlot(setting: 'town' | 'country', variant: number): string {
  const grass = cycle(['#9cc77f', '#b3cc7a', '#8cbf88'], variant);
  const lean = cycle([0, 22, -16, 10], variant);
  const corners = [
    [140 + lean, 168],
    [260 + lean, 168],
    [322, 246],
    [78, 246],
  ] as const;
  const outline = `M${corners.join('L')}z`;
  const house = (i: number) => {
    const x = cycle([8, 52, 96, 270, 316, 360], i);
    const height = cycle([44, 28, 56, 34], i + variant);
    return group(
      rect(x, 152 - height, 36, height, cycle(['#f3e6cc', '#e7c9bb', WHITE], i + variant)),
      rect(x - 2, 148 - height, 40, 5, '#a94f3a'),
      rect(x + 8, 158 - height, 20, 9, GLASS),
    );
  };
  const far =
    setting === 'town'
      ? group(skyline(152), repeat(6, house))
      : group(
          hills(152),
          repeat(7, (i) => tree(16 + i * 62, 156, cycle([0.5, 0.35, 0.6], i + variant))),
        );
  return picture(
    mirrored(
      variant % 2 === 1,
      sky(variant),
      far,
      rect(0, 152, 400, 148, grass),
      shape(outline, variant % 2 ? '#d3ad7c' : shade(grass, 0.3)),
      line(outline, WHITE, 2.5),
      repeat(7, (i) =>
        line(
          `M${128 + i * 24} ${cycle([226, 196, 214, 186, 234], i)}l-3-6m3 6v-8m0 8l4-6`,
          '#5f9a52',
          1.3,
        ),
      ),
      ...corners.map(([x, y]) =>
        group(rect(x - 3, y - 17, 6, 18, WHITE), rect(x - 3, y - 17, 6, 6, '#d63b2f')),
      ),
      street(254),
      setting === 'town'
        ? group(tree(40, 250, 1.1), powerPole(356, 260))
        : group(palm(44, 240, 1.1), bush(352, 226, 1.6)),
    ),
  );
}

export function shopFront(variant: number): string {
  const accent = cycle(ACCENTS, variant);
  const wall = cycle(['#f3ead8', '#dfe7e4', '#ecd9cf'], variant);
  return picture(
    mirrored(
      variant % 2 === 1,
      sky(variant),
      rect(0, 70, 90, 180, '#d5d0c4'),
      rect(310, 40, 90, 210, '#c9d3d0'),
      rect(10, 170, 66, 80, '#b9b5aa'),
      rect(326, 170, 66, 80, '#aebab7'),
      rect(88, 24, 224, 226, wall),
      repeat(3, (i) =>
        group(rect(106 + i * 66, 42, 56, 46, WHITE), rect(109 + i * 66, 45, 50, 40, GLASS)),
      ),
      rect(100, 102, 200, 28, shade(accent, -0.3), 3),
      circle(200, 116, 8, WHITE),
      rect(100, 150, 200, 100, INK),
      repeat(3, (i) => rect(104 + i * 65, 154, 62, 93, '#a9cbd3')),
      shape('M120 247l60-93h26l-60 93zM226 247l60-93h8l-60 93z', GLINT),
      line('M224 196v20', INK, 3),
      rect(100, 158, 200, 12, SHADOW),
      repeat(10, (i) =>
        shape(`M${90 + i * 22} 134h22v22a11 8 0 0 1-22 0z`, i % 2 ? WHITE : accent),
      ),
      street(250),
      tree(52, 258, 1.3),
      bush(310, 256, 1.2, '#f6d04d'),
    ),
  );
}

export function warehouse(variant: number): string {
  const accent = cycle(['#4f7fb8', '#3f8f86', '#b85a45'], variant);
  const door = (x: number) =>
    group(
      rect(x, 170, 76, 70, '#97a1a8'),
      repeat(8, (i) => line(`M${x + 1} ${176 + i * 8}h74`, '#7b858c', 1)),
    );
  return picture(
    mirrored(
      variant % 2 === 1,
      sky(variant),
      hills(240),
      tree(30, 240, 1.1),
      shape('M60 240V136l140-44l140 44v104z', '#e8ebea'),
      repeat(19, (i) => line(`M${74 + i * 14} 140v98`, '#d3d8d8', 1)),
      rect(60, 146, 280, 10, accent),
      line('M50 138l150-47l150 47', accent, 9),
      rect(176, 114, 48, 16, GLASS),
      door(96),
      door(228),
      rect(0, 240, 400, 60, '#c6c4bc'),
      line('M96 244l-26 50M304 244l26 50', '#f0cf55', 3),
      at(
        178,
        214,
        1,
        rect(0, 18, 22, 18, '#c99a5f'),
        rect(23, 18, 22, 18, '#bb8b50'),
        rect(11, 0, 22, 17, '#d3a76d'),
      ),
    ),
  );
}
