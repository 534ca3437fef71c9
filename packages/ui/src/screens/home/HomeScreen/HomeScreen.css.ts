import { style } from '@vanilla-extract/css';
import { hairline, onDesktop, onMobile, visuallyHiddenRule } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const top = style([
  { paddingBlock: `${space[2]} ${space[4]}`, borderBottom: hairline, background: color.surface },
  onDesktop({ paddingBlock: space[6] }),
]);

export const welcome = style([
  onMobile(visuallyHiddenRule),
  onDesktop({ marginBottom: space[5], textAlign: 'center' }),
]);

export const invitation = style([
  {
    display: 'grid',
    justifyItems: 'start',
    alignItems: 'center',
    gap: space[4],
    padding: space[5],
    borderRadius: vars.radius.large,
    background: color.brandSoft,
  },
  onDesktop({
    gridTemplateColumns: 'auto 1fr auto',
    gap: space[6],
    padding: `${space[6]} ${space[8]}`,
  }),
]);

export const pictures = style({ display: 'flex', gap: space[3] });
