import { style } from '@vanilla-extract/css';
import { chipRow } from '../../../primitives/Chip/ChipRow.css';
import { media } from '../../../theme/media';
import { hairline, onDesktop, onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const quickLinks = style([chipRow, { marginTop: space[2] }]);

export const quickLink = style([
  {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    gap: 6,
    height: 36,
    paddingInline: space[3],
    borderRadius: vars.radius.small,
    background: color.surface,
    fontSize: vars.fontSize.small,
    whiteSpace: 'nowrap',
    // It is drawn 36 px high, and takes touches on 44.
    '::after': { content: '""', position: 'absolute', inset: '-4px 0' },
  },
  onDesktop({ height: 32 }),
  onHover({ background: color.brandSoft, color: color.brand }),
]);

export const count = style({ color: color.brand, fontWeight: vars.weight.strong });

export const card = style({
  padding: space[2],
  border: hairline,
  borderRadius: vars.radius.large,
  background: color.surface,
});

export const cardTitle = style({ padding: `${space[2]} ${space[3]} ${space[1]}` });

export const rest = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  minHeight: vars.size.touch,
  paddingInline: space[3],
  color: color.brand,
  fontSize: vars.fontSize.compact,
  fontWeight: vars.weight.strong,
  cursor: 'pointer',
  selectors: {
    '&::-webkit-details-marker': { display: 'none' },
    '[open] > &': { color: color.muted },
  },
});

export const related = style({ marginTop: space[6], paddingTop: space[5], borderTop: hairline });

export const textLinks = style({
  display: 'grid',
  columnGap: space[6],
  '@media': { [media.sm]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});

export const textLink = style([
  {
    display: 'flex',
    alignItems: 'center',
    minHeight: vars.size.touch,
    color: color.muted,
    fontSize: vars.fontSize.compact,
  },
  onDesktop({ minHeight: 32 }),
  onHover({ color: color.brand, textDecoration: 'underline' }),
]);
