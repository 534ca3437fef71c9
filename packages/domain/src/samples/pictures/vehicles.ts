import { cycle } from '../random';
import { carCabin } from './carCabin';
import { type CarBody, carFront, carSide } from './cars';
import { type ColorName, PAINT } from './colors';
import { housePlant } from './furniture';
import { type MotorbikeShape, motorbikeDrawing } from './motorbikes';
import { bush, hills, palm, sky, skyline, street, tree } from './outdoors';
import { at, group, line, oval, picture, rect, repeat, shape } from './shapes';
import { PLAIN_BACKDROP } from './stages';

const SETTINGS = [
  () => group(sky(0), skyline(190), tree(44, 194, 1.2), tree(360, 194, 0.95), street(188)),
  () =>
    group(
      rect(0, 0, 400, 196, '#d5dde2'),
      repeat(4, (i) => rect(14 + i * 96, 34, 84, 142, '#b4cdd9')),
      repeat(4, (i) => oval(56 + i * 96, 14, 18, 4, '#fffdf2')),
      rect(0, 196, 400, 104, '#c6c2ba'),
      oval(200, 246, 180, 30, '#dad7d0'),
    ),
  () =>
    group(
      sky(1),
      hills(184),
      rect(0, 184, 400, 116, '#9cc77f'),
      palm(40, 200, 1.15),
      bush(352, 202, 1.5),
      rect(0, 206, 400, 94, '#b5b1a8'),
      line('M0 212h400', '#eeece4'),
    ),
  () =>
    group(
      rect(0, 0, 400, 200, '#f0d9a0'),
      rect(0, 172, 400, 28, '#dcbf7e'),
      rect(250, 40, 84, 76, '#3f7a6a', 2),
      repeat(8, (i) => line(`M256 ${49 + i * 8}h31m10 0h31`, '#2f5d50')),
      rect(0, 200, 400, 100, '#d2b49a'),
      shape('M0 0h150q-20 40-70 30q-30 36-80 30z', '#5c9c62'),
      bush(40, 46, 1.6, '#e0559a'),
      bush(104, 26, 1.4, '#e0559a'),
      at(364, 214, 0.6, housePlant('#b8623f')),
    ),
];

export const VEHICLE_SETTINGS = SETTINGS.length;

/** The side, the front and the cabin. */
export function carViews(body: CarBody, color: ColorName, variant: number): string[] {
  const setting = cycle(SETTINGS, variant)();
  return [
    picture(setting, at(200, 246, variant % 2 ? -1.02 : 1.02, carSide(body, PAINT[color]))),
    picture(setting, at(200, 258, 1.25, carFront(body, PAINT[color]))),
    picture(at(0, -60, 1, setting), carCabin(cycle(['#8a5a3b', '#565e65', '#cdb893'], variant))),
  ];
}

/** In its setting, and from close by. */
export function motorbikeViews(kind: MotorbikeShape, color: ColorName, variant: number): string[] {
  const setting = cycle(SETTINGS, variant)();
  const facing = variant % 2 ? -1.2 : 1.2;
  const bike = motorbikeDrawing(kind, PAINT[color]);
  return [
    picture(setting, at(200, 258, facing, bike)),
    picture(PLAIN_BACKDROP, at(200, 276, -1.62, bike)),
  ];
}
