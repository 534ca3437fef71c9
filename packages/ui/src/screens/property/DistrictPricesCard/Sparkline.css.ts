import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

export { area, line } from '../../../primitives/Chart/marks.css';

export const plot = style({
  display: 'block',
  width: '100%',
  height: 76,
  overflow: 'visible',
  color: vars.color.brand,
});

export const labels = style({
  display: 'flex',
  justifyContent: 'space-between',
  marginTop: vars.space[1],
  color: vars.color.muted,
  fontSize: vars.fontSize.caption,
});
