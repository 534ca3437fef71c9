import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

export const figure = style({
  fontSize: vars.fontSize.display,
  fontWeight: vars.weight.strong,
  lineHeight: vars.lineHeight.tight,
});
