import { style } from '@vanilla-extract/css';
import { centered, hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const tickets = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 340px), 1fr))',
  gap: space[3],
});

export const ticket = style({
  display: 'grid',
  gridTemplateColumns: '64px minmax(0, 1fr)',
  minHeight: 150,
  overflow: 'hidden',
  border: hairline,
  borderRadius: vars.radius.large,
  background: color.surface,
});

export const stub = style({
  ...centered,
  borderRight: `2px dashed ${color.surface}`,
  background: color.brandSoft,
  color: color.brand,
  selectors: { '&[data-spent=true]': { background: color.sunken, color: color.muted } },
});

export const body = style({
  display: 'grid',
  alignContent: 'space-between',
  gap: space[1],
  padding: `${space[3]} ${space[3]} ${space[2]} ${space[4]}`,
  overflowWrap: 'anywhere',
});
