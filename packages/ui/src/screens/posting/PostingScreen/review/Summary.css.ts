import { style } from '@vanilla-extract/css';
import { vars } from '../../../../theme/vars.css';

export const list = style({
  display: 'grid',
  gridTemplateColumns: 'min(36%, 180px) minmax(0, 1fr)',
  gap: `${vars.space[2]} ${vars.space[3]}`,
  fontSize: vars.fontSize.compact,
});
