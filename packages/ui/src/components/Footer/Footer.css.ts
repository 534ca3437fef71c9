import { style } from '@vanilla-extract/css';
import { skippable } from '../../theme/firstScreen.css';
import { hairline, onDesktop } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const footer = style([
  skippable,
  {
    borderTop: hairline,
    background: color.surface,
    fontSize: vars.fontSize.compact,
  },
]);

export const columns = style([
  {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: space[3],
    paddingBlock: space[6],
  },
  onDesktop({ gridTemplateColumns: '2fr 1fr 1fr 1.25fr', gap: space[8], paddingBlock: space[8] }),
]);

export const about = style({ maxWidth: 420, paddingBottom: space[2] });

export const heading = style([
  { fontWeight: vars.weight.strong },
  onDesktop({ paddingBlock: `${space[3]} ${space[1]}` }),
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

export const row = style({ display: 'flex', flexWrap: 'wrap', columnGap: space[5] });

export const column = style([row, onDesktop({ display: 'block' })]);
