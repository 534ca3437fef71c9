import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const list = style({
  overflow: 'hidden',
  border: `1px solid ${color.hairline}`,
  borderRadius: vars.radius.large,
  background: color.surface,
});

export const row = style({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignItems: 'start',
  gap: `${space[2]} ${space[3]}`,
  padding: space[4],
  selectors: { '& + &': { borderTop: `1px solid ${color.hairline}` } },
  '@media': { [media.md]: { gridTemplateColumns: 'auto minmax(0, 1fr) auto' } },
});

export const pressable = style(onHover({ background: color.sunken }));

/** The whole row leads where its title does. */
export const link = style({
  color: color.text,
  textDecoration: 'none',
  '::after': { content: '', position: 'absolute', inset: 0 },
});

export const standing = style({
  display: 'flex',
  flexWrap: 'wrap',
  gridColumn: 2,
  alignItems: 'center',
  gap: space[2],
  '@media': { [media.md]: { flexDirection: 'column', gridColumn: 3, alignItems: 'flex-end' } },
});

export const unread = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  color: color.brand,
  fontSize: vars.fontSize.small,
  fontWeight: vars.weight.strong,
  '::before': { content: '', border: `${space[1]} solid`, borderRadius: vars.radius.full },
});
