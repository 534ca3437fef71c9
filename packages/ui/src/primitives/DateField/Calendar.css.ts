import { globalStyle, style } from '@vanilla-extract/css';
import { centered, onDesktop } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space, size } = vars;

export const dialog = style([
  { padding: space[1], overflowY: 'auto', outline: 'none' },
  onDesktop({ padding: space[3] }),
]);

export const calendar = style({
  width: `calc(7 * ${size.touch})`,
  // Room for six weeks, so that the arrows stay under the finger from month to month.
  minHeight: `calc(7 * ${size.touch} + ${space[8]})`,
  marginInline: 'auto',
});

export const monthBar = style({ display: 'flex', justifyContent: 'space-between' });

const round = style({
  ...centered,
  width: size.touch,
  height: size.touch,
  borderRadius: vars.radius.full,
  selectors: {
    '&[data-hovered]': { background: color.sunken },
    '&[data-disabled]': { opacity: 0.35, cursor: 'default' },
  },
});

export const step = round;

export const jump = style({
  border: 0,
  borderRadius: vars.radius.small,
  background: color.surface,
  fontSize: vars.fontSize.field,
  fontWeight: vars.weight.strong,
  cursor: 'pointer',
});

export const grid = style({ borderCollapse: 'collapse' });

globalStyle(`${grid} td`, { padding: 0 });

export const weekday = style({
  height: space[8],
  padding: 0,
  color: color.muted,
  fontSize: vars.fontSize.small,
  fontWeight: vars.weight.regular,
});

export const day = style([
  round,
  {
    cursor: 'pointer',
    outline: 'none',
    selectors: {
      '&[aria-current]': { boxShadow: `inset 0 0 0 1px ${color.brand}`, color: color.brand },
      '&[data-selected]': {
        background: color.brand,
        color: color.onBrand,
        fontWeight: vars.weight.strong,
      },
      '&[data-focus-visible]': { outline: `2px solid ${color.brand}`, outlineOffset: 1 },
      '&[data-outside-month]': { visibility: 'hidden' },
    },
  },
]);
