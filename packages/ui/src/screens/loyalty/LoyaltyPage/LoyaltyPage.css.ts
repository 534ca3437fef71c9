import { style } from '@vanilla-extract/css';
import { centered, hairline, onDesktop, onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color } = vars;

export const pages = style([
  { display: 'flex', borderBottom: hairline, fontSize: vars.fontSize.small, overflowX: 'auto' },
  onDesktop({ fontSize: vars.fontSize.body }),
]);

export const page = style([
  {
    ...centered,
    flex: '1 0 auto',
    paddingInline: 6,
    outlineOffset: -2,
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
