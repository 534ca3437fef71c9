import { style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { onDesktop } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

export const price = style({
  display: 'inline-flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: vars.space[2],
});

export const amount = recipe({
  base: {
    color: vars.color.price,
    fontWeight: vars.weight.strong,
    lineHeight: vars.lineHeight.tight,
  },
  variants: {
    size: {
      small: { fontSize: vars.fontSize.field },
      medium: [{ fontSize: vars.fontSize.field }, onDesktop({ fontSize: vars.fontSize.large })],
      large: { fontSize: vars.fontSize.display },
    },
  },
});

export const unit = style({
  display: 'inline-block',
  fontSize: '0.8em',
  fontWeight: vars.weight.strong,
});
