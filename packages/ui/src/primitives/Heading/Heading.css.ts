import { recipe } from '@vanilla-extract/recipes';
import { media } from '../../theme/media';
import { vars } from '../../theme/vars.css';

const responsive = (phone: string, desktop: string) => ({
  fontSize: phone,
  '@media': { [media.desktop]: { fontSize: desktop } },
});

export const heading = recipe({
  base: { minWidth: 0, fontWeight: vars.weight.strong, lineHeight: vars.lineHeight.tight },
  variants: {
    size: {
      1: responsive(vars.fontSize.title, vars.fontSize.display),
      2: responsive(vars.fontSize.large, vars.fontSize.title),
      3: { fontSize: vars.fontSize.field },
    },
  },
});
