import { style } from '@vanilla-extract/css';
import { centered } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

export const waiting = style({
  ...centered,
  gap: vars.space[3],
  minHeight: '70dvh',
  padding: vars.space[4],
  color: vars.color.muted,
});
