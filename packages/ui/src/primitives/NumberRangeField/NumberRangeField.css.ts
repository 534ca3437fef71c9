import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

// The ends stack where a billion đồng would not fit beside another.
export const ends = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(150px, 1fr))',
  gap: vars.space[3],
});
