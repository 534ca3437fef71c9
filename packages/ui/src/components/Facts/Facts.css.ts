import { style } from '@vanilla-extract/css';
import { hairline } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { space } = vars;

export const facts = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[2],
  fontSize: vars.fontSize.compact,
});

export const row = style({
  display: 'flex',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  gap: space[4],
});

export const strongRow = style([
  row,
  {
    fontSize: vars.fontSize.field,
    fontWeight: vars.weight.strong,
    selectors: { '&:not(:first-child)': { paddingTop: space[2], borderTop: hairline } },
  },
]);

export const label = style({ color: vars.color.muted });

export const value = style({
  flexShrink: 0,
  maxWidth: '65%',
  overflowWrap: 'anywhere',
  textAlign: 'end',
});
