import { INK, STEEL } from './colors';
import { circle, group, line, rect, repeat, shape } from './shapes';

/** The dashboard, with the windscreen left open for a setting to show through. */
export function carCabin(trim: string): string {
  return group(
    shape('M0 0h400v150l-26-22L346 22H54L26 128L0 150z', '#d5d2ca'),
    line('M200 20v16', INK, 5),
    rect(172, 32, 56, 17, INK, 7),
    shape('M0 140q200-34 400 0v160H0z', '#33383e'),
    shape('M0 184q200-16 400 0v22q-200-14-400 0z', trim),
    rect(180, 112, 80, 48, '#15181b', 5),
    rect(185, 117, 70, 38, '#6fb1d0', 2),
    line('M194 148l18-14l14 6l18-16', '#ffffff', 2.5),
    repeat(2, (i) => rect(184 + i * 38, 166, 34, 10, '#15181b', 3)),
    rect(330, 158, 44, 12, '#15181b', 3),
    shape('M190 206h60l14 94h-88z', '#22262a'),
    line('M220 262v-22', STEEL, 6),
    circle(220, 236, 10, '#15181b'),
    rect(58, 134, 88, 36, '#15181b', 16),
    repeat(2, (i) =>
      group(
        circle(82 + i * 40, 153, 12, '#dbe7ec'),
        line(`M${82 + i * 40} 153l-6-7`, '#cf3430', 1.5),
      ),
    ),
    line('M52 190a50 50 0 1 0 100 0a50 50 0 1 0-100 0M54 190h96M102 190v48', '#15181b', 12),
    circle(102, 192, 19, '#22262a'),
    circle(102, 192, 6, STEEL),
    rect(30, 268, 134, 50, trim, 22),
    rect(276, 268, 134, 50, trim, 22),
  );
}
