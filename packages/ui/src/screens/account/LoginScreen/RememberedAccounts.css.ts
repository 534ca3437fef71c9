import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

export const account = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  gap: vars.space[1],
});
