import { channels, shade } from './colors';
import { at } from './shapes';

/** A Noto Emoji drawing, 128 units square. */
interface Icon {
  body: string;
}

/** Stands a drawing on the origin, at the size of those drawn here. */
export function noto({ body }: Icon): string {
  return at(-83, -160, 1.3, body);
}

function hue(color: string): number | null {
  const [red = 0, green = 0, blue = 0] = channels(color);
  const grey = Math.max(red, green, blue) - Math.min(red, green, blue) < 24;
  return grey ? null : Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
}

function lightness(color: string): number {
  return channels(color).reduce((sum, value) => sum + value, 0) / 765;
}

const NEAR_HUE = Math.cos(Math.PI / 8);

/** Repaints every shade of a drawing's main colour, keeping its lights and shadows. */
export function repainted({ body }: Icon, main: string): (paint: string) => string {
  return (paint) => {
    const swap = (color: string) => {
      const angle = hue(color);
      const related = angle !== null && Math.cos(angle - (hue(main) ?? 0)) > NEAR_HUE;
      return related ? shade(paint, (lightness(color) - lightness(main)) * 1.6) : color;
    };
    return noto({ body: body.replace(/#[\da-f]{6}\b/gi, swap) });
  };
}
