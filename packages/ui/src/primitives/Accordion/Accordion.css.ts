import { style } from '@vanilla-extract/css';
import { hairline, onHover } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const section = style({ selectors: { '& + &': { borderTop: hairline } } });

export const trigger = style([
  {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: space[3],
    width: '100%',
    minHeight: vars.size.touch,
    paddingBlock: space[3],
    borderRadius: vars.radius.small,
    fontWeight: vars.weight.strong,
    textAlign: 'start',
    overflowWrap: 'anywhere',
  },
  onHover({ color: color.brand }),
]);

export const chevron = style({
  color: color.muted,
  transition: `rotate ${vars.motion.quick}`,
  selectors: { '[aria-expanded="true"] > &': { rotate: '180deg' } },
});

export const content = style({ paddingBottom: space[4] });
