import { style } from '@vanilla-extract/css';
import { vars } from '../../../../theme/vars.css';

export const thumbnail = style({
  width: 56,
  height: 56,
  borderRadius: vars.radius.small,
  objectFit: 'cover',
});
