/** The colours that ads name, by their names in the catalog. */
export const PAINT = {
  Trắng: '#f4f5f3',
  Đen: '#30343a',
  Bạc: '#bcc3c9',
  Xám: '#7b838c',
  Đỏ: '#cf3430',
  'Xanh dương': '#2f6fc4',
  'Xanh lá': '#3f8f6b',
  Vàng: '#f2b92c',
  Cam: '#ea7a2c',
  Nâu: '#8a5a3b',
  Be: '#dcc7a4',
  Hồng: '#eb9db0',
  Tím: '#8c72bd',
} as const;
export type ColorName = keyof typeof PAINT;

export const INK = '#2b3035';
export const STEEL = '#aab2b8';
export const WHITE = '#fdfdfb';
export const GLASS = '#5f8a9b';
export const WOOD = '#b9834f';
export const LEAF = '#4c9a5b';
export const SHADOW = '#00000022';
export const GLINT = '#ffffff38';

export function channels(color: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(color.slice(start, start + 2), 16));
}

/** Towards white up to 1, or towards black down to -1. */
export function shade(color: string, amount: number): string {
  const target = amount > 0 ? 255 : 0;
  const mixed = channels(color).map((value) =>
    Math.round(value + (target - value) * Math.min(1, Math.abs(amount))),
  );
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
