import { cycle } from '../random';
import { INK, LEAF, SHADOW, STEEL, shade, WHITE } from './colors';
import { circle, group, line, oval, rect, repeat, shape } from './shapes';

// Each piece stands on its origin, centred, and is at most 200 wide and 180 high.

export function sofa(color: string): string {
  return group(
    line('M-80-12v11M80-12v11', '#6f4a2f', 6),
    rect(-84, -88, 168, 60, shade(color, -0.14), 14),
    repeat(2, (i) =>
      group(
        rect(i * 76 - 75, -82, 74, 42, color, 10),
        rect(i * 76 - 75, -44, 74, 18, shade(color, 0.14), 7),
      ),
    ),
    rect(-86, -28, 172, 17, shade(color, -0.18), 4),
    rect(-98, -60, 24, 49, shade(color, -0.06), 10),
    rect(74, -60, 24, 49, shade(color, -0.06), 10),
    shape('M-68-70l28-5l5 29l-28 4z', '#f4e3bd'),
  );
}

export function bed(color: string, blanket = '#7fa8c9'): string {
  return group(
    rect(-80, -112, 160, 70, color, 8),
    rect(-71, -103, 142, 40, shade(color, 0.14), 4),
    shape('M-76-66h152l20 36H-96z', WHITE),
    rect(-62, -80, 54, 21, '#ece8dd', 9),
    rect(8, -80, 54, 21, '#ece8dd', 9),
    rect(-98, -26, 196, 18, color, 3),
    shape('M-83-54h166l14 24v10H-97v-10z', blanket),
    shape('M-83-54h166l5 9H-88z', shade(blanket, 0.35)),
    line('M-88-8v6M88-8v6', shade(color, -0.3), 7),
  );
}

export function wardrobe(color: string): string {
  return group(
    rect(-72, -172, 144, 168, shade(color, -0.2), 3),
    rect(-68, -5, 136, 5, shade(color, -0.4)),
    repeat(3, (i) =>
      group(
        rect(i * 46 - 68, -167, 44, 126, color, 2),
        rect(i * 46 - 68, -38, 44, 29, color, 2),
        line(`M${i * 46 - 53} -24h14`, INK),
      ),
    ),
    line('M-29-112v22M-17-112v22M29-112v22', INK),
  );
}

export function bookshelf(color: string): string {
  const books = (row: number) =>
    repeat(7 - (row % 3), (i) => {
      const height = cycle([28, 24, 30, 22], i + row);
      return rect(
        i * 11 - 47 + (row % 2) * 26,
        row * 41 - 129 - height,
        9,
        height,
        cycle(['#c8553d', '#3f7f93', '#e9c46a', '#f1ede2', '#5b8c5a'], i + row * 2),
        1,
      );
    });
  return group(
    rect(-56, -170, 112, 170, color, 2),
    repeat(4, (row) => group(rect(-50, row * 41 - 164, 100, 35, shade(color, -0.3)), books(row))),
  );
}

export function lowCabinet(color: string): string {
  return group(
    line('M-76-16l-6 15M76-16l6 15', shade(color, -0.4), 5),
    rect(-96, -62, 192, 48, shade(color, -0.16), 4),
    repeat(3, (i) =>
      group(
        rect(i * 62 - 91, -56, 58, 37, i === 1 ? shade(color, -0.42) : color, 2),
        i === 1 ? rect(-29, -39, 58, 3, color) : circle(i * 62 - 62, -38, 2.5, INK),
      ),
    ),
  );
}

export function diningSet(color: string): string {
  const dark = shade(color, -0.22);
  return group(
    repeat(2, (i) =>
      group(
        rect(i * 52 - 43, -102, 34, 26, dark, 4),
        line(`M${i * 52 - 40} -80v74m28-74v74m-28-36h28`, dark, 4),
      ),
    ),
    line('M-96-98l5 56v41m0-41h34v41M96-98l-5 56v41m0-41h-34v41', dark, 5.5),
    line('M-54-64l-5 63M54-64l5 63', color, 7),
    rect(-74, -72, 148, 10, color, 3),
    shape('M-15-82h30q-3 10-15 10t-15-10', WHITE),
  );
}

export function desk(color: string): string {
  return group(
    line('M-82-76V-2h26V-76', INK, 4),
    rect(34, -78, 52, 78, shade(color, -0.12), 2),
    repeat(3, (i) =>
      group(rect(37, i * 24 - 73, 46, 21, color, 1), line(`M53 ${i * 24 - 63}h14`, INK)),
    ),
    rect(-94, -86, 188, 9, color, 2),
    line('M-66-88l-8-32l24-18', INK, 3),
    shape('M-56-146l22 6l-16 18z', '#e9b949'),
  );
}

export function officeChair(color: string): string {
  return group(
    line('M0-56v40m-40 8l40-10l40 10', STEEL, 7),
    repeat(3, (i) => circle(i * 40 - 40, -5, 6, INK)),
    line('M0-150v90M-38-62l-8-30h-6M38-62l8-30h6', INK, 6),
    rect(-22, -172, 44, 20, color, 9),
    rect(-35, -146, 70, 72, color, 18),
    repeat(5, (i) => line(`M-24 ${i * 11 - 132}h48`, shade(color, 0.2), 1.5)),
    rect(-43, -70, 86, 17, shade(color, -0.15), 8),
  );
}

export function floorLamp(color: string): string {
  return group(
    circle(0, -146, 40, '#fff3c455'),
    line('M0-126v60l-26 64M0-66l26 64M0-66V-4', '#9a6a3e', 4),
    shape('M-20-170h40l13 46h-66z', color),
    rect(-33, -127, 66, 3, SHADOW),
  );
}

export function housePlant(pot: string): string {
  const leaf = (i: number) =>
    `<g transform="translate(0 -38) rotate(${cycle([-42, 40, -22, 20, 0], i)})">${shape(`M0 0q-22-${48 + i * 7} 0-${84 + i * 9}q22 ${36 + i * 2} 0 ${84 + i * 9}`, shade(LEAF, i * 0.08 - 0.22))}${line(`M0 0v-${66 + i * 9}`, '#ffffff44', 1)}</g>`;
  return group(
    repeat(5, leaf),
    shape('M-25-44h50l-7 44h-36z', pot),
    oval(0, -44, 27, 4, shade(pot, -0.15)),
  );
}
