import { recipe } from '@vanilla-extract/recipes';
import { centered } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const circle = (size: number, fontSize: string) => ({ width: size, height: size, fontSize });

export const avatar = recipe({
  base: {
    ...centered,
    flexShrink: 0,
    objectFit: 'cover',
    borderRadius: vars.radius.full,
    background: vars.color.brandSoft,
    color: vars.color.brand,
    fontWeight: vars.weight.strong,
  },
  variants: {
    size: {
      tiny: circle(24, vars.fontSize.caption),
      small: circle(32, vars.fontSize.compact),
      medium: circle(44, vars.fontSize.large),
      large: circle(64, vars.fontSize.display),
      huge: circle(96, vars.fontSize.display),
    },
  },
});
