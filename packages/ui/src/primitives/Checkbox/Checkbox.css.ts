import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

export const row = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[3],
  minHeight: vars.size.touch,
  cursor: 'pointer',
});

export const mark = style({
  flexShrink: 0,
  width: vars.space[5],
  height: vars.space[5],
  accentColor: vars.color.brand,
  cursor: 'inherit',
});
