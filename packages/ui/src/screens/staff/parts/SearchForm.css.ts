import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

export const row = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'end',
  gap: vars.space[2],
  maxWidth: vars.size.reading,
});
