import { style } from '@vanilla-extract/css';
import { vars } from '../theme/vars.css';

export const placeholder = style({
  padding: `${vars.space[3]} ${vars.space[4]}`,
  border: `1px dashed ${vars.color.brand}`,
  borderRadius: vars.radius.small,
  background: vars.color.brandSoft,
  color: vars.color.brand,
});
