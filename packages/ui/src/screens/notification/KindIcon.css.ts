import { style, styleVariants } from '@vanilla-extract/css';
import { centered } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, size } = vars;

const disc = style({
  ...centered,
  flexShrink: 0,
  width: size.touch,
  height: size.touch,
  borderRadius: vars.radius.full,
});

export const tone = styleVariants({
  brand: [disc, { background: color.brandSoft, color: color.brand }],
  info: [disc, { background: color.infoSoft, color: color.info }],
  price: [disc, { background: color.criticalSoft, color: color.critical }],
  caution: [disc, { background: color.cautionSoft, color: color.caution }],
});
