import { style } from '@vanilla-extract/css';
import { hairline, onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const grid = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 300px), 1fr))',
  gap: space[3],
});

export const card = style({
  display: 'flex',
  flexDirection: 'column',
  gap: space[1],
  height: '100%',
  padding: space[4],
  border: hairline,
  borderRadius: vars.radius.large,
  background: color.surface,
  overflowWrap: 'anywhere',
});

export const link = style([card, onHover({ borderColor: color.brand })]);

export const date = style({
  marginTop: 'auto',
  paddingTop: space[1],
  color: color.muted,
  fontSize: vars.fontSize.small,
});
