import { style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { centered, ellipsis, onHover } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const chip = recipe({
  base: [
    {
      display: 'inline-flex',
      flexShrink: 0,
      maxWidth: '100%',
      height: 36,
      borderRadius: vars.radius.full,
      fontSize: vars.fontSize.compact,
    },
    onHover({ boxShadow: `inset 0 0 0 1px ${color.brand}` }),
  ],
  variants: {
    selected: {
      true: { background: color.brandSoft, color: color.brand, fontWeight: vars.weight.strong },
      false: { background: color.surface, boxShadow: `inset 0 0 0 1px ${color.hairline}` },
    },
  },
});

const part = style({
  ...centered,
  position: 'relative',
  borderRadius: 'inherit',
  // The chip is drawn 36 px high, and takes touches on 44.
  '::after': { content: '""', position: 'absolute', inset: '-4px 0' },
});

export const main = style([
  part,
  {
    gap: 6,
    minWidth: 0,
    paddingInline: space[3],
    selectors: { '&:not(:last-child)': { paddingRight: 0 } },
  },
]);

export const label = style({ ...ellipsis, maxWidth: 240 });

export const remove = style([part, { flexShrink: 0, width: 36, '::after': { right: -8 } }]);
