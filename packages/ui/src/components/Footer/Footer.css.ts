import { style } from '@vanilla-extract/css';
import { hairline, onDesktop } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const footer = style({
  borderTop: hairline,
  background: color.surface,
  fontSize: vars.fontSize.compact,
});

export const columns = style([
  {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    gap: space[5],
    paddingBlock: space[6],
  },
  onDesktop({ gridTemplateColumns: '2fr 1fr 1fr 1.25fr', gap: space[8], paddingBlock: space[8] }),
]);

export const whole = style([
  { gridColumn: '1 / -1', maxWidth: 420 },
  onDesktop({ gridColumn: 'auto' }),
]);

export const heading = style([
  { marginBottom: space[1], fontWeight: vars.weight.strong },
  onDesktop({ paddingTop: space[3] }),
]);

export const link = style([
  {
    display: 'inline-flex',
    alignItems: 'center',
    gap: space[2],
    minHeight: vars.size.touch,
    color: color.muted,
    ':hover': { color: color.brand, textDecoration: 'underline' },
  },
  onDesktop({ minHeight: 32 }),
]);

export const lastLine = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  columnGap: space[6],
  paddingBlock: space[3],
  borderTop: hairline,
});

export const bottomMenu = style({ display: 'flex', flexWrap: 'wrap', columnGap: space[5] });
