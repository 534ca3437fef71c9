import { style } from '@vanilla-extract/css';
import { centered } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

export const placeholder = style({
  ...centered,
  flexDirection: 'column',
  gap: vars.space[1],
  height: '100%',
  background: vars.color.sunken,
  color: vars.color.muted,
  fontSize: vars.fontSize.caption,
});

export const picture = style({ opacity: 0.8 });
