import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import { type ColorRole, PALETTES, type ThemeName } from '../../theme/palette';

extend([a11y]);

export const LEAST_CONTRAST = { text: 5.2, border: 3.3 };

export type ColorPair = readonly [ink: ColorRole, fill: ColorRole];

const on = (fill: ColorRole, ...inks: ColorRole[]) => inks.map((ink): ColorPair => [ink, fill]);

/** Every text colour, on every fill that it may lie on. */
export const TEXT_PAIRS = [
  ...on('page', 'text', 'muted', 'brand', 'price', 'critical', 'caution', 'info'),
  ...on('surface', 'text', 'muted', 'brand', 'price', 'critical', 'caution', 'info'),
  ...on('sunken', 'text', 'muted', 'brand', 'critical'),
  ...on('brandSoft', 'text', 'muted', 'brand'),
  ...on('criticalSoft', 'text', 'critical'),
  ...on('cautionSoft', 'text', 'caution'),
  ...on('infoSoft', 'text', 'info'),
  ...on('brand', 'onBrand'),
  ...on('brandHover', 'onBrand'),
  ...on('critical', 'onCritical'),
  ...on('featured', 'onFeatured'),
  ...on('vip', 'onVip'),
  ...on('inverse', 'onInverse'),
  ...on('overPhoto', 'onOverPhoto'),
];

export const BORDER_PAIRS = [
  ...on('page', 'fieldBorder', 'brand', 'critical'),
  ...on('surface', 'fieldBorder', 'brand', 'critical'),
];

/** A see-through fill is judged on a white photo, its worst case. */
export function flattened(color: string): string {
  const { r, g, b, a } = colord(color).toRgb();
  const blend = (channel: number) => channel * a + 255 * (1 - a);
  return colord({ r: blend(r), g: blend(g), b: blend(b) }).toHex();
}

/** The WCAG 2 contrast ratio, rounded down. */
export function contrast([ink, fill]: ColorPair, theme: ThemeName): number {
  const palette = PALETTES[theme];
  return colord(palette[ink]).contrast(flattened(palette[fill]));
}
