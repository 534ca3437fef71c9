import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const popover = style({
  display: 'flex',
  flexDirection: 'column',
  width: 'var(--trigger-width)',
  minWidth: 200,
  overflow: 'hidden',
  border: `1px solid ${color.hairline}`,
  borderRadius: vars.radius.medium,
  outline: 'none',
  background: color.surface,
  boxShadow: `0 8px 24px ${color.shadow}`,
});

export const list = style({
  minHeight: 0,
  padding: space[1],
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  outline: 'none',
});

export const option = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[2],
  minHeight: vars.size.touch,
  padding: `${space[1]} ${space[3]}`,
  borderRadius: vars.radius.small,
  outline: 'none',
  cursor: 'pointer',
  selectors: {
    '&[data-focused]': { background: color.sunken },
    '&[data-focus-visible]': { outline: `2px solid ${color.brand}`, outlineOffset: -2 },
    '&[data-selected]': { color: color.brand, fontWeight: vars.weight.strong },
  },
});

export const empty = style({ padding: space[3], color: color.muted });
