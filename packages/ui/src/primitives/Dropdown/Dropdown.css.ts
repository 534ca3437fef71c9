import { style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { hairline, onHover } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const anchored = style({ position: 'relative' });

export const trigger = style([
  {
    display: 'flex',
    alignItems: 'center',
    gap: space[2],
    height: vars.size.touch,
    paddingInline: space[2],
    borderRadius: vars.radius.medium,
    fontSize: vars.fontSize.compact,
    whiteSpace: 'nowrap',
    cursor: 'pointer',
    userSelect: 'none',
    listStyle: 'none',
    outlineOffset: -2,
    selectors: {
      '&::-webkit-details-marker': { display: 'none' },
      '[open] > &': { background: color.sunken },
    },
  },
  onHover({ background: color.sunken }),
]);

export const panel = recipe({
  base: {
    position: 'absolute',
    top: `calc(100% + ${space[1]})`,
    zIndex: vars.layer.sticky,
    maxHeight: 'calc(100dvh - 96px)',
    overflowY: 'auto',
    padding: space[2],
    border: hairline,
    borderRadius: vars.radius.large,
    background: color.surface,
    boxShadow: `0 12px 32px ${color.shadow}`,
  },
  variants: {
    placement: {
      start: { left: 0, width: 'max-content', minWidth: 200 },
      end: { right: 0, width: 'max-content', minWidth: 200 },
      across: { insetInline: 0, padding: space[5] },
    },
  },
});
