import { createGlobalThemeContract } from '@vanilla-extract/css';
import { LIGHT_COLORS } from './palette';
import { SCALE } from './scale';

/** The theme contract. Its CSS variables have stable names, such as `--cp-color-brand`. */
export const vars = createGlobalThemeContract(
  { color: LIGHT_COLORS, ...SCALE },
  (_value, path) => `cp-${path.join('-')}`,
);
