import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

/** The bordered box of every field that is typed in or picked from. */
export const box = style({
  display: 'flex',
  alignItems: 'center',
  width: '100%',
  minHeight: `calc(${vars.size.touch} + 2px)`,
  border: `1px solid ${color.fieldBorder}`,
  borderRadius: vars.radius.medium,
  background: color.surface,
  fontSize: vars.fontSize.field,
  selectors: {
    '&:is(:focus-visible, :has(input:focus, textarea:focus))': {
      outline: `2px solid ${color.brand}`,
      outlineOffset: -1,
    },
    '[data-field-invalid] > &': { borderColor: color.critical, outlineColor: color.critical },
    '&:is(:disabled, :has(input:disabled, input[readonly]))': {
      borderColor: color.hairline,
      background: color.sunken,
      cursor: 'default',
    },
  },
});

export const input = style({
  flex: 1,
  alignSelf: 'stretch',
  width: '100%',
  minWidth: 0,
  padding: `${space[2]} ${space[3]}`,
  border: 0,
  borderRadius: 'inherit',
  outline: 'none',
  background: 'none',
  textOverflow: 'ellipsis',
  '::placeholder': { color: color.muted, opacity: 1 },
});

export const unit = style({ paddingRight: space[3], color: color.muted, whiteSpace: 'nowrap' });

export const trailing = style({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  width: vars.size.touch,
  height: vars.size.touch,
  borderRadius: vars.radius.medium,
  color: color.muted,
});
