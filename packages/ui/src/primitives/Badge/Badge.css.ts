import { recipe } from '@vanilla-extract/recipes';
import { vars } from '../../theme/vars.css';

const { color } = vars;

export const badge = recipe({
  base: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: vars.space[1],
    minHeight: 22,
    paddingInline: vars.space[2],
    borderRadius: vars.radius.small,
    fontSize: vars.fontSize.caption,
    fontWeight: vars.weight.strong,
    whiteSpace: 'nowrap',
  },
  variants: {
    tone: {
      neutral: { background: color.sunken, color: color.muted },
      brand: { background: color.brandSoft, color: color.brand },
      info: { background: color.infoSoft, color: color.info },
      caution: { background: color.cautionSoft, color: color.caution },
      critical: { background: color.criticalSoft, color: color.critical },
      vip: { background: color.vip, color: color.onVip },
      featured: { background: color.featured, color: color.onFeatured },
      overPhoto: { background: color.overPhoto, color: color.onOverPhoto },
    },
  },
});
