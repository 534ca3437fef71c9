import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const pairs = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[4],
  '@media': { [media.sm]: { gridTemplateColumns: 'repeat(auto-fit, minmax(220px, 1fr))' } },
});

export const group = style({ minWidth: 0, margin: 0, padding: 0, border: 0 });

export const groupName = style({
  marginBottom: space[1],
  padding: 0,
  color: color.muted,
  fontSize: vars.fontSize.small,
});

export const more = style({
  alignSelf: 'start',
  justifySelf: 'start',
  minHeight: vars.size.touch,
  marginBlock: `calc(-1 * ${space[2]})`,
  color: color.brand,
  fontSize: vars.fontSize.compact,
  fontWeight: vars.weight.strong,
});

export const popover = style({
  display: 'flex',
  width: 440,
  border: hairline,
  borderRadius: vars.radius.large,
  background: color.surface,
  boxShadow: `0 12px 32px ${color.shadow}`,
});

export const popoverDialog = style({
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  minWidth: 0,
  outline: 'none',
});

export const popoverBody = style({
  padding: space[4],
  overflowY: 'auto',
  overscrollBehavior: 'contain',
});
