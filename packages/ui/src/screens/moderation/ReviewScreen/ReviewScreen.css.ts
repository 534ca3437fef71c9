import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/vars.css';

const { color, space, radius } = vars;

export const bar = style({
  position: 'sticky',
  bottom: space[2],
  zIndex: vars.layer.sticky,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[2],
  padding: space[2],
  border: `1px solid ${color.hairline}`,
  borderRadius: radius.large,
  background: color.surface,
  boxShadow: `0 4px 16px ${color.shadow}`,
});

export const wide = style({ '@media': { [media.mobile]: { display: 'none' } } });

export const key = style({
  padding: `0 ${space[1]}`,
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: radius.small,
  font: 'inherit',
  color: color.text,
});
