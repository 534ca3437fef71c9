import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

export const holder = style({ position: 'relative' });

export const count = style({
  position: 'absolute',
  top: -6,
  left: 14,
  minWidth: 18,
  paddingInline: vars.space[1],
  borderRadius: vars.radius.full,
  boxShadow: `0 0 0 2px ${vars.color.surface}`,
  background: vars.color.featured,
  color: vars.color.onFeatured,
  fontSize: '0.6875rem',
  fontWeight: vars.weight.strong,
  lineHeight: '18px',
  textAlign: 'center',
  whiteSpace: 'nowrap',
});
