import { style } from '@vanilla-extract/css';
import { hairline } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { space } = vars;

export const columns = style({ columnCount: 5, columnGap: space[6] });

export const group = style({ breakInside: 'avoid', paddingBottom: space[4] });

export const root = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[2],
  minHeight: 36,
  fontWeight: vars.weight.strong,
  ':hover': { color: vars.color.brand },
});

export const child = style({
  display: 'block',
  padding: `${space[1]} 0 ${space[1]} ${space[8]}`,
  color: vars.color.muted,
  fontSize: vars.fontSize.compact,
  ':hover': { color: vars.color.brand, textDecoration: 'underline' },
});

export const shortcuts = style({ paddingTop: space[4], borderTop: hairline });
