import { style } from '@vanilla-extract/css';
import { onDesktop, onMobile } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

// On a phone the suggestions span the header instead, which is wider than the field.
export const frame = style([{ display: 'block' }, onDesktop({ position: 'relative' })]);

export const form = style({
  display: 'flex',
  alignItems: 'center',
  height: vars.size.touch,
  paddingInline: `${space[3]} 3px`,
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: vars.radius.medium,
  background: color.surface,
  color: color.muted,
  selectors: {
    '&:has(input:focus)': { borderColor: color.brand, outline: `1px solid ${color.brand}` },
  },
});

export const input = style({
  flex: 1,
  width: 0,
  height: '100%',
  paddingInline: space[2],
  border: 0,
  outline: 'none',
  background: 'none',
  color: color.text,
  fontSize: vars.fontSize.field,
  textOverflow: 'ellipsis',
  appearance: 'none',
  '::placeholder': { color: color.muted, opacity: 1 },
});

export const submit = style([
  {
    height: 36,
    paddingInline: space[4],
    borderRadius: 8,
    background: color.brandSoft,
    color: color.brand,
    fontSize: vars.fontSize.compact,
    fontWeight: vars.weight.strong,
    ':hover': { background: color.brand, color: color.onBrand },
  },
  // A phone's keyboard has its own search key.
  onMobile({ display: 'none' }),
]);
