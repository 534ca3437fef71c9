import { style } from '@vanilla-extract/css';
import { onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const identity = style({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignItems: 'start',
  gap: space[3],
  fontWeight: vars.weight.regular,
  overflowWrap: 'anywhere',
});

export const photo = style({
  width: 64,
  height: 64,
  borderRadius: vars.radius.medium,
  background: color.sunken,
  objectFit: 'cover',
});

/** It covers the photo and the price too, which makes a target for a thumb. */
export const link = style([
  {
    color: color.text,
    textDecoration: 'none',
    '::after': { content: '', position: 'absolute', inset: 0 },
  },
  onHover({ color: color.brand, textDecoration: 'underline' }),
]);
