import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const tabs = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[4],
});

export const list = style({
  position: 'relative',
  display: 'flex',
  overflowX: 'auto',
  overscrollBehaviorX: 'contain',
  scrollbarWidth: 'thin',
  boxShadow: `inset 0 -1px 0 ${color.hairline}`,
});

export const tab = style({
  display: 'flex',
  flexShrink: 0,
  alignItems: 'center',
  gap: space[2],
  minHeight: vars.size.touch,
  paddingInline: space[3],
  color: color.muted,
  fontWeight: vars.weight.strong,
  whiteSpace: 'nowrap',
  cursor: 'pointer',
  outline: 'none',
  selectors: {
    '&[data-hovered]': { color: color.text },
    '&[data-selected]': { borderBottom: '3px solid', paddingTop: 3, color: color.brand },
    '&[data-focus-visible]': { outline: `2px solid ${color.brand}`, outlineOffset: -2 },
  },
});
