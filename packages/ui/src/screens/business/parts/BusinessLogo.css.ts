import { style } from '@vanilla-extract/css';
import { hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

export const logo = style({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  width: 72,
  height: 72,
  border: hairline,
  borderRadius: vars.radius.medium,
  background: vars.color.brandSoft,
  color: vars.color.brand,
});
