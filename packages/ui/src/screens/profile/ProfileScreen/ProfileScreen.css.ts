import { style } from '@vanilla-extract/css';
import { centered, hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const rows = style({ margin: 0, padding: 0, listStyle: 'none' });

export const row = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  minHeight: 68,
  paddingBlock: space[2],
  selectors: { '& + &': { borderTop: hairline } },
});

export const symbol = style({
  ...centered,
  flexShrink: 0,
  width: 36,
  height: 36,
  borderRadius: vars.radius.medium,
  background: color.brandSoft,
  color: color.brand,
});

/** On a narrow screen, long actions drop under the words. */
export const content = style({
  display: 'flex',
  flex: 1,
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: `${space[1]} ${space[3]}`,
  minWidth: 0,
});

export const words = style({ flex: '1 1 120px', minWidth: 0, overflowWrap: 'anywhere' });

export const identity = style({ flex: '1 1 160px', minWidth: 0, overflowWrap: 'anywhere' });
