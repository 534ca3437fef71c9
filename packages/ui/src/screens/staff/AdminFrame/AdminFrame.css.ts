import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { hairline, onDesktop, onHover, visuallyHiddenRule } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

const BAR_HEIGHT = 60;
const SIDE_WIDTH = 240;

export const bar = style({
  position: 'sticky',
  top: 0,
  zIndex: `calc(${vars.layer.sticky} + 1)`,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[2],
  height: BAR_HEIGHT,
  paddingInline: space[4],
  borderBottom: hairline,
  background: color.surface,
});

export const menuLabel = style({ '@media': { [media.narrowest]: visuallyHiddenRule } });

export const side = style({
  position: 'fixed',
  inset: `${BAR_HEIGHT}px auto 0 0`,
  width: SIDE_WIDTH,
  padding: space[2],
  overflowY: 'auto',
  borderRight: hairline,
  background: color.surface,
});

export const content = style(
  onDesktop({ padding: `${space[2]} ${space[2]} 0 ${SIDE_WIDTH + 8}px` }),
);

export const groupTitle = style({
  padding: `${space[3]} ${space[3]} ${space[1]}`,
  color: color.muted,
  fontSize: vars.fontSize.small,
  fontWeight: vars.weight.strong,
});

export const link = style([
  {
    display: 'grid',
    gridTemplateColumns: 'auto 1fr auto',
    alignItems: 'center',
    gap: space[3],
    minHeight: vars.size.touch,
    paddingInline: space[3],
    borderRadius: vars.radius.medium,
    fontSize: vars.fontSize.compact,
    selectors: {
      '&[aria-current]': {
        background: color.brandSoft,
        color: color.brand,
        fontWeight: vars.weight.strong,
      },
    },
  },
  onHover({ background: color.sunken }),
  onDesktop({ minHeight: 32 }),
]);
