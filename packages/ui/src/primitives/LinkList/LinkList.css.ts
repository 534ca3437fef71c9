import { style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { onDesktop, onHover } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const link = recipe({
  base: [
    {
      display: 'flex',
      alignItems: 'center',
      gap: space[3],
      minHeight: vars.size.touch,
      paddingInline: space[3],
      borderRadius: vars.radius.small,
      ':focus-visible': { outlineOffset: -2 },
      selectors: { '&[aria-current]': { color: color.brand, fontWeight: vars.weight.strong } },
    },
    onHover({ background: color.sunken }),
  ],
  variants: {
    size: {
      compact: [{ fontSize: vars.fontSize.compact }, onDesktop({ minHeight: 36 })],
      large: { minHeight: 52 },
    },
  },
});

export const label = style({ flex: 1, minWidth: 0 });

export const detail = style({ color: color.muted, fontSize: vars.fontSize.compact });
