import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const sample = style({ display: 'flex', alignItems: 'center', gap: space[3] });

export const chip = style({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  width: 96,
  height: space[8],
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: vars.radius.small,
  fontSize: vars.fontSize.compact,
});

export const bar = style({ height: space[4], background: color.brand });

export const tile = style({
  width: 96,
  height: space[12],
  border: `1px solid ${color.brand}`,
  background: color.brandSoft,
});

export const mover = style([
  tile,
  { borderRadius: vars.radius.small, selectors: { 'tr:hover &': { translate: space[12] } } },
]);
