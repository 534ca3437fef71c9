import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const successor = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[2],
  paddingLeft: space[3],
  borderRadius: vars.radius.medium,
  background: color.brandSoft,
  color: color.brand,
});

export const successorName = style({
  flex: 1,
  paddingBlock: space[2],
  color: color.text,
  fontSize: vars.fontSize.compact,
});

export const province = style({ display: 'block', color: color.muted });
