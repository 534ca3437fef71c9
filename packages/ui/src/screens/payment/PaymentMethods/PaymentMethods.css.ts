import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const methods = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 270px), 1fr))',
  gap: space[2],
});

export const method = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  alignItems: 'center',
  gap: space[3],
  padding: space[3],
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: vars.radius.medium,
  background: color.surface,
  cursor: 'pointer',
  selectors: {
    '&:has(:checked)': {
      borderColor: color.brand,
      boxShadow: `inset 0 0 0 1px ${color.brand}`,
      background: color.brandSoft,
    },
  },
});

export const words = style({ display: 'grid' });
