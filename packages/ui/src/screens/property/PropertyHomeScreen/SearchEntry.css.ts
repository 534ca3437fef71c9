import { style } from '@vanilla-extract/css';
import { centered, onDesktop } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const band = style([
  { paddingBlock: space[5], background: color.brandSoft },
  onDesktop({ paddingBlock: space[8] }),
]);

export const entry = style([
  { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space[3] },
  onDesktop({ gap: space[4], textAlign: 'center' }),
]);

export const deals = style([
  { display: 'flex', gap: space[2] },
  onDesktop({ justifyContent: 'center' }),
]);

export const deal = style({
  ...centered,
  minHeight: vars.size.touch,
  paddingInline: space[5],
  border: '1px solid transparent',
  borderRadius: vars.radius.full,
  color: color.brand,
  fontWeight: vars.weight.strong,
  textDecoration: 'none',
  selectors: { '&[aria-current]': { borderColor: color.brand, background: color.surface } },
});
