import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

export const plans = style({
  display: 'grid',
  gap: vars.space[4],
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(280px, 100%), 1fr))',
});

export const price = style({
  color: vars.color.text,
  fontSize: vars.fontSize.display,
  fontWeight: vars.weight.strong,
});
