import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

export const logo = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: vars.space[2],
  minHeight: vars.size.touch,
  color: vars.color.brand,
  fontSize: '1.375rem',
  fontWeight: vars.weight.strong,
  letterSpacing: '-0.02em',
  whiteSpace: 'nowrap',
});
