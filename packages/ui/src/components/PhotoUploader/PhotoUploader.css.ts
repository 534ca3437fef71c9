import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color, space, radius } = vars;

export const add = style({
  position: 'relative',
  display: 'grid',
  justifyItems: 'center',
  gap: space[1],
  padding: space[4],
  border: `1px dashed ${color.brand}`,
  borderRadius: radius.medium,
  background: color.brandSoft,
  color: color.brand,
  textAlign: 'center',
  selectors: {
    '&:has(:focus-visible), [data-dropping] &': { outline: `2px solid ${color.brand}` },
    '[data-field-invalid] &': { borderColor: color.critical },
  },
});

export const fileInput = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  opacity: 0,
  cursor: 'pointer',
  fontSize: 0,
});

export const pointerOnly = style({ '@media': { '(hover: none)': { display: 'none' } } });

export const touchOnly = style({ '@media': { '(hover: hover)': { display: 'none' } } });

export const grid = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(max(100px, 18%), 1fr))',
  gap: space[2],
});

export const failed = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  padding: `${space[2]} ${space[1]} ${space[2]} ${space[3]}`,
  borderRadius: radius.medium,
  background: color.criticalSoft,
});

export const failedText = style({ flex: 1, minWidth: 0, overflowWrap: 'anywhere' });
