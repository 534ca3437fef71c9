import { style } from '@vanilla-extract/css';
import { hairline, onDesktop } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const list = style({
  margin: 0,
  padding: 0,
  overflow: 'hidden',
  border: hairline,
  borderRadius: vars.radius.large,
  background: color.surface,
  listStyle: 'none',
});

export const row = style({
  display: 'flex',
  alignItems: 'flex-start',
  gap: space[3],
  padding: space[3],
  selectors: { '& + &': { borderTop: hairline } },
  ...onDesktop({ gap: space[4], padding: space[4] }),
});

export const words = style({
  display: 'grid',
  flex: 1,
  gap: 2,
  minWidth: 0,
  overflowWrap: 'anywhere',
});
