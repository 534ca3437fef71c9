import { style } from '@vanilla-extract/css';
import { centered, onHover } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

export const button = style([
  {
    ...centered,
    width: vars.size.touch,
    height: vars.size.touch,
    borderRadius: vars.radius.full,
    transition: `transform ${vars.motion.quick}`,
    ':active': { transform: 'scale(0.88)' },
    ':focus-visible': { outlineOffset: -2 },
    selectors: { '&[aria-pressed="true"]': { color: vars.color.price } },
  },
  onHover({ color: vars.color.price }),
]);
