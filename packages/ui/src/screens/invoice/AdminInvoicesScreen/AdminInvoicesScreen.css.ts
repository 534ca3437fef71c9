import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

export const finder = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 24rem) max-content',
  alignItems: 'end',
  gap: vars.space[2],
});
