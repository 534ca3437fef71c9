import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const field = style({ position: 'relative', minWidth: 0 });

export const label = style({
  display: 'block',
  marginBottom: space[1],
  fontSize: vars.fontSize.compact,
  fontWeight: vars.weight.strong,
});

export const optional = style({ color: color.muted, fontWeight: vars.weight.regular });

export const notes = style({ display: 'flex', gap: space[3], fontSize: vars.fontSize.small });

export const messages = style({ flex: 1, minWidth: 0 });

export const hint = style({
  display: 'block',
  marginTop: space[1],
  color: color.muted,
  ':empty': { display: 'none' },
});

export const error = style({
  display: 'flex',
  alignItems: 'flex-start',
  gap: space[1],
  marginTop: space[1],
  color: color.critical,
});

export const errorIcon = style({ display: 'flex', alignItems: 'center', height: '1lh' });

export const counter = style({
  marginTop: space[1],
  color: color.muted,
  fontVariantNumeric: 'tabular-nums',
  selectors: { '&[data-over]': { color: color.critical, fontWeight: vars.weight.strong } },
});

globalStyle(`${field} ${field} > ${label}`, { fontWeight: vars.weight.regular });
