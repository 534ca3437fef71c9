import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const tiles = style({ display: 'flex', flexWrap: 'wrap', gap: space[2] });

export const tile = style({
  flex: '1 1 auto',
  padding: `${space[2]} 10px`,
  borderRadius: vars.radius.medium,
  background: color.sunken,
  fontSize: vars.fontSize.compact,
});

export const tileLabel = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  color: color.muted,
  fontSize: vars.fontSize.caption,
});

export const list = style({
  display: 'grid',
  columnGap: space[8],
  overflow: 'hidden',
  fontSize: vars.fontSize.compact,
  '@media': { [media.md]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});

// Each row has a rule above it; the list clips those of its first line.
export const row = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: space[3],
  marginTop: -1,
  paddingBlock: 10,
  borderTop: hairline,
});
