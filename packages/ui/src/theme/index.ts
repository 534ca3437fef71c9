export { type ColorRole, PALETTES, type Palette, type ThemeName } from './palette';
export { SCALE, type Space } from './scale';
export { vars } from './vars.css';
