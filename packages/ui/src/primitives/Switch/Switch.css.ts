import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const row = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[4],
  minHeight: vars.size.touch,
  cursor: 'pointer',
  selectors: { '&:has(:disabled)': { cursor: 'not-allowed' } },
});

export const words = style({ display: 'grid', minWidth: 0, overflowWrap: 'anywhere' });

export const track = style({
  flexShrink: 0,
  width: vars.size.touch,
  height: space[6],
  padding: 2,
  border: `2px solid ${color.fieldBorder}`,
  borderRadius: vars.radius.full,
  background: color.surface,
  color: color.fieldBorder,
  appearance: 'none',
  cursor: 'inherit',
  transition: `background-color ${vars.motion.quick}`,
  '::before': {
    content: '',
    display: 'block',
    width: space[4],
    // A border rather than a fill, which Windows' high-contrast mode would remove.
    border: `${space[2]} solid`,
    borderRadius: vars.radius.full,
    transition: `translate ${vars.motion.quick}`,
  },
  ':checked': { borderColor: color.brand, background: color.brand, color: color.onBrand },
  ':disabled': { opacity: 0.5 },
  selectors: { '&:checked::before': { translate: space[5] } },
});
