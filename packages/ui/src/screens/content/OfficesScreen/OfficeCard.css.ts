import { style } from '@vanilla-extract/css';
import { hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { space } = vars;

export const facts = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  gap: space[2],
  paddingBlock: `${space[1]} ${space[2]}`,
  color: vars.color.muted,
});

export const actions = style({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: space[6],
  marginBlock: `auto calc(-1 * ${space[3]})`,
  paddingTop: space[1],
  borderTop: hairline,
  fontSize: vars.fontSize.compact,
});
