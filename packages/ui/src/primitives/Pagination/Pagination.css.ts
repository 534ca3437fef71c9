import { style } from '@vanilla-extract/css';
import { centered, onDesktop, onHover } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color } = vars;

export const pagination = style([centered, onDesktop({ gap: vars.space[1] })]);

export const pages = style([{ display: 'flex', minWidth: 0 }, onDesktop({ gap: vars.space[1] })]);

// Seven slots of 44 px do not fit in 320 px, so they may shrink.
export const slot = style({ width: vars.size.touch, minWidth: 0 });

export const dots = style({ ...centered, width: 28, flexShrink: 0, color: color.muted });

export const link = style([
  {
    ...centered,
    height: vars.size.touch,
    borderRadius: vars.radius.medium,
    fontSize: vars.fontSize.compact,
    selectors: {
      '&[aria-current]': {
        background: color.brand,
        color: color.onBrand,
        fontWeight: vars.weight.strong,
      },
    },
  },
  onHover({ boxShadow: `inset 0 0 0 1px ${color.brand}` }),
]);

export const arrow = style([
  link,
  {
    flexShrink: 0,
    width: vars.size.touch,
    '@media': { '(max-width: 389px)': { display: 'none' } },
  },
]);
