import { globalStyle, style } from '@vanilla-extract/css';
import { onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const pressable = style({ position: 'relative', ...onHover({ background: color.sunken }) });

/** The whole row leads where its title does. */
export const link = style({
  color: color.text,
  textDecoration: 'none',
  '::after': { content: '', position: 'absolute', inset: 0 },
});

export const unread = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  color: color.brand,
  fontWeight: vars.weight.strong,
  '::before': {
    content: '',
    border: `${space[1]} solid`,
    borderRadius: vars.radius.full,
  },
});

export const remove = style({ position: 'relative', marginInline: `calc(-1 * ${space[2]})` });

globalStyle(`${remove} svg`, { width: space[5], height: space[5], color: color.muted });

export const results = style({ outline: 'none' });
