import { style } from '@vanilla-extract/css';
import { hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const layout = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space[4],
});

/** Scanners need dark on light, so it takes the colours that no theme changes. */
export const qr = style({
  width: 216,
  height: 216,
  border: hairline,
  borderRadius: vars.radius.medium,
  background: color.onOverPhoto,
  fill: color.overPhoto,
  forcedColorAdjust: 'none',
});

export const facts = style({ flex: '1 1 260px', minWidth: 0 });

export const row = style({
  display: 'grid',
  gridTemplateColumns: '6.25rem minmax(0, 1fr)',
  alignItems: 'center',
  gap: space[2],
  minHeight: vars.size.touch,
  overflowWrap: 'anywhere',
  selectors: { '& + &': { borderTop: hairline } },
});
