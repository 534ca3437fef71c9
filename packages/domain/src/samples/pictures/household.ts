import { GLASS, GLINT, INK, STEEL, shade, WHITE } from './colors';
import { at, circle, group, line, oval, rect, repeat, shape } from './shapes';

// Each stands on its origin, centred.

const ENAMEL = '#e9edef';

export function fridge(): string {
  return group(
    rect(-42, -184, 84, 182, '#8f989f', 7),
    rect(-40, -182, 80, 58, '#c3cacf', 5),
    rect(-40, -121, 80, 116, '#c3cacf', 5),
    rect(16, -182, 10, 177, GLINT),
    line('M-30-152v20m0 20v38', '#6d767d', 3.5),
  );
}

export function wideFridge(): string {
  return group(
    rect(-62, -184, 124, 182, '#22262a', 7),
    repeat(2, (i) => rect(i * 61 - 60, -182, 59, 177, '#4b535b', 5)),
    line('M-8-130v64M8-130v64', STEEL, 3),
    rect(-47, -126, 26, 42, '#22262a', 3),
    rect(34, -182, 10, 177, '#ffffff18'),
  );
}

export function frontLoader(): string {
  return group(
    rect(-60, -152, 120, 150, STEEL, 8),
    rect(-58, -150, 116, 146, ENAMEL, 7),
    line('M-57-122H57', STEEL, 1.5),
    rect(-50, -143, 30, 14, WHITE, 2),
    circle(0, -136, 9, STEEL),
    rect(18, -143, 32, 14, INK, 2),
    circle(0, -66, 43, STEEL),
    circle(0, -66, 37, INK),
    circle(0, -66, 28, GLASS),
    shape('M-20-72a21 21 0 0 1 20-16q-14 8-14 24z', '#ffffff70'),
  );
}

export function topLoader(): string {
  return group(
    rect(-54, -140, 108, 138, '#9aa3aa', 8),
    shape('M-46-162h92l9 26H-55z', '#565e65'),
    shape('M-38-158h76l5 14h-86z', GLASS),
    rect(-56, -138, 112, 16, INK, 4),
    repeat(5, (i) => circle(i * 14 - 38, -130, 2.6, WHITE)),
    rect(28, -120, 12, 112, GLINT),
    rect(-54, -14, 108, 12, '#7b858c', 4),
  );
}

export function airConditioner(): string {
  return group(
    rect(-101, -123, 202, 66, STEEL, 13),
    rect(-100, -122, 200, 62, WHITE, 12),
    line('M-99-82H99', '#d5dade', 1.5),
    rect(-86, -74, 172, 8, '#565e65', 3),
    circle(80, -96, 3, '#52c785'),
    repeat(5, (i) => line(`M${i * 34 - 68} -46q-8 12 0 22t-3 20`, '#7fc0e0', 3)),
  );
}

export function riceCooker(): string {
  return group(
    line('M-26-116q26-22 52 0', INK, 7),
    rect(-66, -114, 132, 112, '#b5413a', 28),
    shape('M-66-84q0-32 30-32h72q30 0 30 32z', ENAMEL),
    rect(-30, -68, 60, 50, INK, 9),
    rect(-18, -60, 36, 16, '#a8e0d0', 2),
    repeat(3, (i) => circle(i * 16 - 16, -31, 4, STEEL)),
    line('M-54-68v34', GLINT, 6),
  );
}

export function airFryer(): string {
  return group(
    rect(-58, -140, 116, 138, INK, 26),
    rect(-34, -126, 68, 32, '#15181b', 10),
    circle(0, -110, 10, '#d2b36b'),
    rect(-50, -82, 100, 70, '#41474e', 14),
    rect(-9, -70, 18, 46, '#d2b36b', 7),
  );
}

export function microwave(): string {
  return group(
    rect(-92, -106, 184, 104, '#c3cacf', 8),
    rect(-84, -98, 126, 88, INK, 5),
    rect(-73, -86, 96, 64, '#55636b', 4),
    oval(-25, -32, 34, 5, STEEL),
    line('M33-84v60', STEEL, 4),
    repeat(2, (i) =>
      group(circle(67, i * 40 - 74, 13, '#565e65'), line(`M67 ${i * 40 - 74}v-10`, WHITE)),
    ),
  );
}

export function standingFan(): string {
  const blade = (i: number) =>
    `<g transform="rotate(${i * 72})">${shape('M0 0q-22-26 0-42q24 8 0 42', '#6db3d9')}</g>`;
  return group(
    line('M0-120V-10', '#8f989f', 8),
    oval(0, -7, 42, 8, '#565e65'),
    rect(-8, -72, 16, 30, '#565e65', 4),
    at(
      0,
      -130,
      1,
      circle(0, 0, 50, '#8f989f'),
      circle(0, 0, 47, '#f4f8fa'),
      repeat(5, blade),
      line('M-47 0h94M0-47v94M-33-33l66 66M33-33l-66 66', STEEL, 0.8),
      circle(0, 0, 9, '#565e65'),
    ),
  );
}

export function airPurifier(): string {
  return group(
    rect(-44, -156, 88, 154, STEEL, 15),
    rect(-43, -155, 86, 152, WHITE, 14),
    circle(0, -122, 14, INK),
    circle(0, -122, 6, '#7be0a0'),
    repeat(9, (i) => line(`M-30 ${i * 8 - 84}h60`, '#c3cacf', 2.5)),
  );
}

export function stroller(): string {
  const cloth = '#5f8f9c';
  return group(
    line('M-44-16l98-122h22M50-16L-8-70', '#565e65', 6),
    shape('M-62-92H40q0 44-50 44t-52-44', cloth),
    shape('M-8-92l-14-56q62-6 62 56z', shade(cloth, -0.25)),
    line('M-8-92l28-46', cloth, 2),
    repeat(2, (i) => group(circle(i * 94 - 44, -18, 18, INK), circle(i * 94 - 44, -18, 10, STEEL))),
  );
}

export function perfume(): string {
  return group(
    rect(-12, -112, 24, 16, '#d2b36b'),
    rect(-21, -142, 42, 32, INK, 5),
    rect(-50, -98, 100, 96, '#e9c3c4', 14),
    rect(-42, -82, 84, 72, '#e58fa0', 9),
    rect(-24, -62, 48, 30, WHITE, 3),
    line('M-35-76v54', GLINT, 5),
  );
}

export function organ(): string {
  return group(
    line('M-54-2L54-86M54-2L-54-86', INK, 6),
    rect(-104, -138, 208, 56, INK, 6),
    rect(-20, -132, 40, 15, '#9fd3e6', 2),
    repeat(2, (i) => rect(i * 146 - 96, -132, 46, 15, '#4b535b', 3)),
    rect(-98, -112, 196, 26, WHITE),
    repeat(21, (i) =>
      group(
        line(`M${i * 9.3 - 89} -112v26`, STEEL, 0.6),
        [2, 6].includes(i % 7) ? '' : rect(i * 9.3 - 91.5, -112, 5, 15, INK),
      ),
    ),
  );
}
