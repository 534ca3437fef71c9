import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';

extend([a11y]);

const LEAST = { normal: 4.5, large: 3 };
const LARGE_PX = { regular: 24, bold: 18.66 };
const BOLD = 700;

/** The nearest fill behind an element, unless a picture or whatever lies below shows through. */
function solidFill(element: Element | null): string | undefined {
  if (!element) return undefined;
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  if (backgroundImage !== 'none') return undefined;

  const alpha = colord(backgroundColor).alpha();
  if (alpha === 0) return solidFill(element.parentElement);
  return alpha === 1 ? backgroundColor : undefined;
}

/**
 * Measures text on which axe gives no verdict. It gives none on a single character, on text that
 * anything overlaps, or even on text in exactly the colour of its fill.
 */
export function plainContrastFault(element: Element): string | undefined {
  const { color, fill, fontSize, fontWeight } = getComputedStyle(element);
  const ink = colord(element instanceof SVGElement ? fill : color);
  const background = solidFill(element);
  if (!background || ink.alpha() === 0) return undefined;

  const largeFrom = Number(fontWeight) >= BOLD ? LARGE_PX.bold : LARGE_PX.regular;
  const least = Number.parseFloat(fontSize) >= largeFrom ? LEAST.large : LEAST.normal;
  const ratio = ink.contrast(background);
  if (ratio >= least) return undefined;

  return `Contrast of ${ratio} (${ink.toHex()} on ${colord(background).toHex()}) is under ${least}`;
}
