import { style } from '@vanilla-extract/css';
import { centered, hairline, onDesktop, onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color } = vars;

export const pages = style([
  { display: 'flex', borderBottom: hairline, fontSize: vars.fontSize.small },
  onDesktop({ fontSize: vars.fontSize.body }),
]);

export const page = style([
  {
    ...centered,
    flex: 'auto',
    minHeight: vars.size.touch,
    color: color.muted,
    fontWeight: vars.weight.strong,
    textAlign: 'center',
    selectors: {
      '&[aria-current]': { boxShadow: `inset 0 -2px 0 ${color.brand}`, color: color.brand },
    },
  },
  onDesktop({ flex: 'none', paddingInline: vars.space[4] }),
  onHover({ color: color.brand }),
]);
