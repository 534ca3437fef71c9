import { cycle } from '../random';
import { GLINT, INK, SHADOW, STEEL, shade, WHITE, WOOD } from './colors';
import {
  bed,
  desk,
  diningSet,
  floorLamp,
  housePlant,
  officeChair,
  sofa,
  wardrobe,
} from './furniture';
import { at, circle, group, line, mirrored, oval, picture, rect, repeat, shape } from './shapes';

const WALLS = ['#f2e9da', '#dfeae5', '#e4e6f0', '#f3e0d8', '#e9ebe6', '#dce8ef', '#f4ecc9'];
const FLOORS = ['#cfa87b', '#d9d3c7', '#b58c63'];
const FABRICS = ['#4f8a9a', '#c9794d', '#7b838c', '#6f9a72', '#d1a441'];

/** A wall and a floor that meet at y = 214. */
export function roomShell(variant: number): string {
  const floor = cycle(FLOORS, variant);
  return group(
    rect(0, 0, 400, 214, cycle(WALLS, variant)),
    rect(0, 214, 400, 86, floor),
    rect(0, 208, 400, 7, WHITE),
    repeat(9, (i) => line(`M${i * 50} 216L${i * 76 - 104} 300`, shade(floor, -0.08), 1)),
  );
}

export function roomWindow(x: number, curtain: string): string {
  return at(
    x,
    44,
    1,
    rect(0, 0, 92, 104, WHITE),
    rect(4, 4, 84, 96, '#bfe0f2'),
    shape('M4 100V70h16V52h18v26h14V60h20v22h16v18z', '#9cc0d4'),
    line('M46 4v96', WHITE, 3),
    shape('M-12-6h24q2 70-8 128h-16zM104-6H80q-2 70 8 128h16z', curtain),
    line('M-16-7h124', INK, 2.5),
  );
}

export function wallArt(x: number, y: number, color: string): string {
  return at(
    x,
    y,
    1,
    rect(0, 0, 62, 46, '#8a6a4c'),
    rect(3, 3, 56, 40, WHITE),
    circle(44, 15, 6, '#eab94e'),
    shape('M7 39l16-22l12 14l7-7l13 15z', color),
  );
}

function kitchen(color: string): string {
  return group(
    rect(40, 100, 230, 60, WHITE),
    repeat(4, (i) => rect(41 + i * 57.5, 46, 55, 54, i === 2 ? STEEL : shade(color, 0.55), 2)),
    rect(40, 164, 230, 68, shade(color, -0.2)),
    repeat(4, (i) =>
      group(rect(42 + i * 57, 168, 55, 58, color, 2), line(`M${60 + i * 57} 177h18`, WHITE)),
    ),
    rect(36, 157, 238, 8, INK, 2),
    line('M88 156v-22q10-12 18 2', STEEL, 3.5),
    rect(166, 139, 34, 17, '#c8553d', 3),
    line('M163 138h40m-20-3v2', INK, 2.5),
    rect(280, 78, 66, 156, '#c3cacf', 5),
    line('M281 132h64M289 106v16m0 20v28', '#868f96', 2.5),
  );
}

function bathroom(color: string): string {
  return group(
    rect(0, 0, 400, 208, shade(color, 0.7)),
    repeat(10, (i) => line(`M${i * 40} 0v208M0 ${i * 23}h400`, '#ffffff90', 1)),
    line('M78 150V52q0-14 26-8m-10 6h24', '#7d868d', 4),
    rect(48, 26, 104, 204, GLINT),
    line('M152 26v204', STEEL, 3),
    circle(212, 86, 31, INK),
    circle(212, 86, 28, '#d6ebf1'),
    rect(174, 158, 76, 52, WOOD, 3),
    shape('M184 142h56q-2 17-28 17t-28-17', WHITE),
    line('M212 141v-12h8', '#7d868d', 3),
    rect(286, 142, 50, 50, WHITE, 6),
    shape('M282 194h58q0 22-16 28v14h-26v-14q-16-6-16-28', WHITE),
    oval(311, 194, 30, 7, '#e3e7e8'),
  );
}

function loft(color: string): string {
  return group(
    roomWindow(258, color),
    rect(40, 72, 120, 13, WHITE, 5),
    rect(78, 69, 84, 16, color, 5),
    rect(0, 84, 216, 11, WOOD),
    line('M0 52h172', INK, 2.5),
    repeat(9, (i) => line(`M${i * 21 + 4} 52v31`, INK, 1.5)),
    line('M182 66l16 176M208 66l16 176', INK, 3.5),
    repeat(6, (i) => line(`M${185 + i * 2.2} ${100 + i * 24}h26`, INK, 3)),
    rect(46, 168, 112, 62, shade(color, 0.3)),
    rect(42, 162, 120, 7, INK),
    line('M102 170v58M70 161v-16q8-9 14 1', STEEL, 2.5),
    at(330, 250, 0.5, housePlant(WHITE)),
  );
}

const ROOMS = {
  living: (color: string) =>
    group(
      roomWindow(268, shade(color, 0.55)),
      wallArt(134, 74, color),
      oval(180, 266, 130, 20, '#f3ede0'),
      at(50, 236, 0.85, floorLamp('#f4dfa5')),
      at(170, 242, 1, sofa(color)),
      line('M160 256l-5 22m51-22l5 22', '#6f4a2f', 4),
      oval(183, 255, 42, 8, WOOD),
      at(326, 256, 0.62, housePlant(WHITE)),
    ),
  bedroom: (color: string) =>
    group(
      roomWindow(36, shade(color, 0.5)),
      wallArt(168, 66, color),
      at(338, 228, 0.88, wardrobe('#d8bb92')),
      oval(186, 264, 112, 8, SHADOW),
      at(186, 264, 1.08, bed(WOOD, color)),
    ),
  kitchen: (color: string) => group(kitchen(color), at(120, 296, 0.8, diningSet('#7a4e2f'))),
  bathroom,
  loft,
  office: (color: string) =>
    group(
      roomWindow(62, WHITE),
      roomWindow(246, WHITE),
      repeat(2, (i) =>
        at(
          116 + i * 170,
          246,
          0.8,
          desk('#e4d2b4'),
          rect(-28, -132, 62, 38, INK, 3),
          rect(-25, -129, 56, 32, '#a8d0e6'),
          line('M3-94v6', INK, 6),
          at(-10, 28, 0.66, officeChair(color)),
        ),
      ),
    ),
  empty: (color: string) =>
    group(
      roomWindow(196, shade(color, 0.6)),
      shape('M196 222h92l50 56H214z', GLINT),
      rect(62, 66, 68, 148, WHITE),
      rect(67, 71, 58, 143, WOOD),
      circle(116, 146, 3, INK),
      line('M164 0v26', INK),
      shape('M148 40a16 14 0 0 1 32 0z', color),
    ),
};
export type RoomKind = keyof typeof ROOMS;

export function room(kind: RoomKind, variant: number): string {
  return picture(
    mirrored(variant % 2 === 1, roomShell(variant), ROOMS[kind](cycle(FABRICS, variant))),
  );
}
