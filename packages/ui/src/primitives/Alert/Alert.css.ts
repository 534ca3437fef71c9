import { style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { vars } from '../../theme/vars.css';

const { color } = vars;

export const alert = recipe({
  base: {
    display: 'flex',
    gap: vars.space[3],
    padding: `${vars.space[3]} ${vars.space[4]}`,
    borderRadius: vars.radius.medium,
    fontSize: vars.fontSize.compact,
  },
  variants: {
    tone: {
      info: { background: color.infoSoft, color: color.info },
      positive: { background: color.brandSoft, color: color.brand },
      caution: { background: color.cautionSoft, color: color.caution },
      critical: { background: color.criticalSoft, color: color.critical },
    },
  },
});

export const body = style({
  display: 'grid',
  justifyItems: 'start',
  gap: vars.space[2],
  minWidth: 0,
  color: color.text,
});
