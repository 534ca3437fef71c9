import { cycle } from '../random';
import { LEAF, shade } from './colors';
import { at, circle, group, line, oval, rect, repeat, shape } from './shapes';

const SKIES = ['#cfe6ee', '#f8e3cf', '#dfe5f5', '#d7ece4', '#bfe0f2'];

function cloud(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    scale,
    shape('M0 0a9 9 0 0 1 4-17a14 14 0 0 1 26-5a11 11 0 0 1 17 8a7 7 0 0 1 1 14z', '#ffffffb0'),
  );
}

export function sky(variant: number): string {
  return group(
    rect(0, 0, 400, 300, cycle(SKIES, variant)),
    circle(cycle([336, 62, 310], variant), 44, 20, '#fffdf2c0'),
    cloud(cycle([36, 296, 70], variant), 58, 1),
    cloud(cycle([270, 110, 350], variant), 84, 0.6),
  );
}

export function skyline(ground: number): string {
  const heights = [70, 112, 86, 132, 64, 100, 122, 78, 106];
  return repeat(9, (i) =>
    rect(i * 46 - 6, ground - cycle(heights, i), 40, cycle(heights, i), '#5d7f9624'),
  );
}

export function hills(ground: number): string {
  return group(
    shape(`M0 ${ground}v-44q50-52 110-14q60-62 140-6q70-44 150 8v56z`, '#a5c4b8'),
    shape(`M0 ${ground}v-16q90-40 190-6q110-34 210-4v26z`, '#86b394'),
  );
}

export function tree(x: number, y: number, scale = 1, leaf = LEAF): string {
  return at(
    x,
    y,
    scale,
    line('M0 0v-46M0-26l10-14', '#74523a', 5),
    circle(-14, -52, 18, shade(leaf, -0.14)),
    circle(15, -54, 18, shade(leaf, -0.08)),
    circle(0, -68, 22, leaf),
    circle(-7, -74, 11, shade(leaf, 0.16)),
  );
}

export function palm(x: number, y: number, scale = 1): string {
  const fronds = shape(
    'M0 0q20-18 42 6q-22-10-42-6q10-28 34-24q-20 6-34 24q24 0 28 28q-10-20-28-28',
    '#3f8f58',
  );
  return at(
    x,
    y,
    scale,
    line('M0 0q2-50 8-92', '#94724f', 5),
    at(8, -92, 1, fronds),
    at(8, -92, -1, fronds),
  );
}

export function bush(x: number, y: number, scale = 1, flower?: string): string {
  const blooms = flower
    ? repeat(6, (i) => circle(i * 5 - 13, cycle([-7, -14, -6, -17, -9, -12], i), 2.6, flower))
    : '';
  return at(
    x,
    y,
    scale,
    oval(0, -6, 18, 7, shade(LEAF, -0.15)),
    circle(-5, -11, 9, LEAF),
    circle(6, -10, 8, shade(LEAF, 0.1)),
    blooms,
  );
}

/** A pavement whose far edge is at `y`, with the road before it. */
export function street(y: number): string {
  return group(
    rect(0, y, 400, 300 - y, '#a7a7a2'),
    rect(0, y, 400, 12, '#ddd8cb'),
    rect(0, y + 12, 400, 3, '#bdb8ab'),
    repeat(5, (i) => rect(i * 92 + 4, 289, 44, 3, '#eeece4')),
  );
}

export function powerPole(x: number, y: number): string {
  return group(
    line(`M${x} ${y}v-150m-11 12h22m-19 11h16`, '#858b8c', 3.5),
    line(`M${x} ${y - 138}q40 18 110 4M${x} ${y - 127}q46 20 110 6`, '#4b535680', 0.8),
  );
}
