import { style, styleVariants } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';
import { mark, row } from '../Checkbox/Checkbox.css';

const { color, space } = vars;

const pill = style({
  position: 'relative',
  display: 'inline-flex',
  alignItems: 'center',
  minHeight: vars.size.touch,
  paddingInline: space[4],
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: vars.radius.full,
  background: color.surface,
  fontSize: vars.fontSize.compact,
  selectors: {
    '&:has(:checked)': {
      borderColor: color.brand,
      boxShadow: `inset 0 0 0 1px ${color.brand}`,
      background: color.brandSoft,
      color: color.brand,
    },
    '&:has(:disabled)': { borderColor: color.hairline, color: color.muted },
    '&:has(:focus-visible)': { outline: `2px solid ${color.brand}`, outlineOffset: 2 },
  },
  '@media': {
    '(forced-colors: active)': { selectors: { '&:has(:checked)': { borderWidth: 3 } } },
  },
});

export const options = styleVariants({
  list: {},
  pills: { display: 'flex', flexWrap: 'wrap', gap: space[2] },
});

export const option = styleVariants({ list: [row], pills: [pill] });

export const input = styleVariants({
  list: [mark],
  pills: {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    opacity: 0,
    cursor: 'pointer',
  },
});
