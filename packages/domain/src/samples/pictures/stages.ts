import { cycle } from '../random';
import { SHADOW, shade, WHITE, WOOD } from './colors';
import { bed, housePlant, lowCabinet, sofa } from './furniture';
import { bush, sky, tree } from './outdoors';
import { roomShell, roomWindow, wallArt } from './rooms';
import { at, circle, closeUp, group, oval, picture, rect, repeat, shape } from './shapes';

/** Behind second views, which listings in any setting can then share. */
export const PLAIN_BACKDROP = rect(0, 0, 400, 300, '#e6e3db');

const TINTS = ['#dcebe5', '#f6e6d0', '#e8e2f0', '#d9e8f2', '#f5dfdb'];

function backdrop(variant: number): string {
  const tint = cycle(TINTS, variant);
  return group(rect(0, 0, 400, 300, tint), circle(200, 146, 116, shade(tint, 0.45)));
}

const STAGES = {
  table: (variant: number) =>
    group(
      backdrop(variant),
      rect(0, 218, 400, 82, cycle(['#d9b88f', '#c3d3cc', '#d8cfc2'], variant)),
      at(cycle([358, 42], variant), 232, 0.55, housePlant(WHITE)),
    ),
  floor: (variant: number) =>
    group(
      roomShell(variant),
      variant % 2 ? roomWindow(-14, WHITE) : wallArt(322, 52, '#4f8a9a'),
      at(variant % 2 ? 364 : 36, 238, 0.6, housePlant('#b8623f')),
    ),
  wall: (variant: number) =>
    group(
      roomShell(variant),
      cycle(
        [
          at(200, 268, 0.7, sofa('#c9794d')),
          at(200, 276, 0.72, bed(WOOD)),
          at(200, 250, 0.8, lowCabinet(WOOD)),
        ],
        variant,
      ),
      at(variant % 2 ? 350 : 50, 244, 0.6, housePlant(WHITE)),
    ),
  garden: (variant: number) =>
    group(
      sky(variant),
      tree(cycle([40, 362], variant), 206, 1.3),
      repeat(17, (i) => shape(`M${i * 24} 206v-44l8-8l8 8v44z`, '#fbf7ec')),
      rect(0, 202, 400, 98, '#9cc77f'),
      bush(cycle([350, 48], variant), 222, 1.6, '#e0559a'),
    ),
};
export type Stage = keyof typeof STAGES;

/** A thing on its stage, and then from close by. The drawing stands on its origin. */
export function thingViews(drawing: string, stage: Stage, variant: number): string[] {
  const placed =
    stage === 'wall'
      ? at(200, 176, 1, drawing)
      : group(oval(200, 251, 88, 8, SHADOW), at(200, 252, 1.15, drawing));
  return [
    picture(STAGES[stage](variant), placed),
    picture(PLAIN_BACKDROP, closeUp(0, -88, 1.52, drawing)),
  ];
}

/** A plain card for a job or a service, showing a tool of the trade. */
export function emblem(drawing: string, variant: number): string {
  const accent = shade(cycle(TINTS, variant), -0.12);
  return picture(
    backdrop(variant),
    circle(52, 58, 16, accent),
    circle(352, 236, 26, accent),
    circle(334, 52, 7, accent),
    oval(200, 228, 76, 7, SHADOW),
    at(200, 226, 0.98, drawing),
  );
}
