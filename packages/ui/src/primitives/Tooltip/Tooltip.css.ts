import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

export const target = style({ display: 'inline-flex' });

export const tooltip = style({
  maxWidth: 260,
  padding: `${vars.space[1]} ${vars.space[2]}`,
  borderRadius: vars.radius.small,
  background: vars.color.inverse,
  color: vars.color.onInverse,
  fontSize: vars.fontSize.small,
});
