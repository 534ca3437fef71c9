import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

export const point = style({ display: 'flex', gap: vars.space[2] });

export const mark = style({
  display: 'flex',
  alignItems: 'center',
  height: '1lh',
  color: vars.color.brand,
});
