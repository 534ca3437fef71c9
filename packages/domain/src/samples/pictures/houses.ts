import { cycle } from '../random';
import { GLASS, GLINT, INK, PAINT, SHADOW, shade, WHITE } from './colors';
import { motorbikeDrawing } from './motorbikes';
import { bush, palm, powerPole, sky, skyline, street, tree } from './outdoors';
import { at, circle, group, line, mirrored, picture, rect, repeat, shape } from './shapes';

const WALLS = ['#f1c877', '#f5f1e8', '#a9cfc0', '#ecb49e', '#b9cde4', '#e8dcc0', '#c9ccd0'];
const ROOFS = ['#a94f3a', '#4d5a66', '#8a5a3b'];
const NEIGHBOURS = ['#d9d1c2', '#c9d3d0', '#e0cfc8', '#cfd2dc'];
const FLOWERS = ['#e0559a', '#f6d04d', '#7fbf7a'];

function pane(x: number, y: number, w: number, h: number): string {
  return group(
    rect(x - 2, y - 2, w + 4, h + 4, WHITE, 1),
    rect(x, y, w, h, GLASS),
    shape(`M${x} ${y}h${w * 0.4}L${x} ${y + h * 0.8}z`, GLINT),
    line(`M${x + w / 2} ${y}v${h}`, WHITE, 1.5),
  );
}

/** One upper floor, 96 wide and 50 high, in one of three styles. */
function storey(style: number, wall: string, flower: string): string {
  const railing = group(
    line('M-44 33h88', INK, 1.8),
    repeat(12, (i) => line(`M${i * 8 - 44} 33v13`, INK, 1)),
  );
  const fronts = [
    group(pane(-28, 10, 56, 34), railing),
    group(
      rect(22, 0, 26, 50, '#a9774b'),
      repeat(4, (i) => line(`M${27 + i * 5.5} 1v46`, '#7d5433', 1)),
      pane(-38, 9, 52, 35),
      rect(-46, 31, 66, 15, '#d6eef2a0'),
    ),
    group(
      repeat(2, (i) =>
        group(
          shape(`M${i * 42 - 34} 46v-26a13 13 0 0 1 26 0v26z`, WHITE),
          shape(`M${i * 42 - 31} 46v-26a10 10 0 0 1 20 0v26z`, '#3f7a6a'),
          line(`M${i * 42 - 21} 11v34`, wall, 1),
        ),
      ),
      railing,
    ),
  ];
  return group(
    cycle(fronts, style),
    bush(-32, 46, 0.7, flower),
    rect(-52, 46, 104, 5, WHITE),
    rect(-48, 51, 96, 3, SHADOW),
  );
}

function neighbour(x: number, floors: number, color: string): string {
  const top = 250 - floors * 46 - 8;
  return group(
    rect(x, top, 88, 250 - top, color),
    rect(x - 1, top, 90, 5, shade(color, -0.12)),
    repeat(floors - 1, (i) => rect(x + 18, top + 16 + i * 46, 52, 24, shade(color, 0.55), 1)),
    rect(x + 14, 214, 60, 36, shade(color, -0.16)),
    repeat(5, (i) => line(`M${x + 15} ${219 + i * 6}h58`, shade(color, -0.26), 0.8)),
  );
}

/** A narrow house between its neighbours, with exactly `floors` floors. */
export function townHouse(floors: number, variant: number): string {
  const wall = cycle(WALLS, variant + floors);
  const roof = cycle(ROOFS, variant);
  const gate = cycle(['#4a3a30', '#39454c', '#7b5030', '#2f5d50'], variant);
  const top = -floors * 50 - 6;
  const roofs = [
    shape(`M-58 ${top + 2}l14-18h88l14 18z`, roof),
    group(
      rect(10, top - 17, 28, 12, '#c5ccd1', 6),
      line(`M16 ${top - 5}v5m16-5v5`, INK, 1.5),
      rect(-52, top - 2, 104, 6, roof),
    ),
    group(
      shape(`M-48 ${top + 1}l48-22l48 22z`, wall),
      line(`M-55 ${top + 2}l55-25l55 25`, roof, 6),
      circle(0, top - 7, 4, WHITE),
    ),
  ];
  const house = group(
    rect(-48, top, 96, -top, wall),
    rect(41, top, 7, -top, '#00000010'),
    cycle(roofs, variant),
    rect(-36, -40, 72, 40, gate),
    repeat(4, (i) => rect(i * 17.5 - 33, -36, 13.5, 20, shade(gate, 0.22), 1)),
    circle(-42, -32, 2.5, '#ffe9a8'),
    rect(-42, -3, 84, 3, '#b5afa2'),
    repeat(floors - 1, (i) =>
      at(0, top + 4 + i * 50, 1, storey(variant, wall, cycle(FLOWERS, variant + i))),
    ),
  );
  const scale = Math.min(1.6, 220 / (floors * 50 + 28));
  const block = group(
    repeat(6, (i) =>
      neighbour(
        cycle([-312, -224, -136, 48, 136, 224], i),
        Math.max(1, floors - cycle([1, 0, 1, 2, 1], i + variant)),
        cycle(NEIGHBOURS, i + variant),
      ),
    ),
  );
  const bike = motorbikeDrawing(
    variant % 2 ? 'scooter' : 'underbone',
    cycle(Object.values(PAINT), variant * 3 + 4),
  );
  return picture(
    mirrored(
      variant % 2 === 1,
      sky(variant),
      skyline(250),
      at(200, 250, scale, at(0, -250, 1, block), house),
      street(250),
      tree(84, 257, 1.15),
      variant % 4 < 2 ? powerPole(340, 257) : '',
      at(284, 276, 0.3, bike),
    ),
  );
}

export function villa(floors: number, variant: number): string {
  const wall = cycle(['#f7f3ea', '#f3dfb8', '#e9edf0'], variant);
  const roof = cycle(ROOFS, variant + 1);
  const top = 232 - floors * 52;
  const level = (i: number) =>
    group(
      repeat(3, (column) => pane(122 + column * 58, top + 12 + i * 52, 40, 30)),
      rect(104, top + 48 + i * 52, 192, 4, shade(wall, -0.12)),
    );
  return picture(
    mirrored(
      variant % 2 === 1,
      sky(variant),
      tree(96, 226, 1.4),
      rect(0, 222, 400, 78, '#93c47d'),
      rect(280, 180, 66, 52, shade(wall, -0.07)),
      rect(290, 194, 46, 38, '#8a6a4c'),
      rect(276, 175, 76, 7, roof),
      rect(108, top, 184, floors * 52, wall),
      repeat(floors, level),
      variant % 4 < 2
        ? shape(`M92 ${top + 2}l48-36h120l48 36z`, roof)
        : rect(96, top - 9, 208, 11, roof),
      rect(176, 188, 48, 44, '#6f4a2f'),
      line('M200 189v42', '#4a3020', 1.5),
      line('M168 186v45m64-45v45', WHITE, 6),
      rect(158, 178, 84, 8, WHITE),
      shape('M174 232h52l30 68H144z', '#e3dccb'),
      bush(134, 240, 1.2, '#e0559a'),
      bush(266, 240, 1.2, '#f6d04d'),
      palm(56, 268, 1.35),
      palm(350, 262, 1),
      bush(304, 288, 1.6),
      bush(98, 290, 1.4),
    ),
  );
}
