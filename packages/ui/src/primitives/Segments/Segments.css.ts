import { style } from '@vanilla-extract/css';
import { centered } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const group = style({ display: 'inline-flex', flexShrink: 0 });

export const segment = style({
  ...centered,
  position: 'relative',
  flex: '1 1 auto',
  gap: 6,
  minWidth: vars.size.touch,
  height: vars.size.touch,
  paddingInline: space[3],
  // The fill is drawn 36 px high, inside a 44 px target.
  borderBlock: `${space[1]} solid transparent`,
  borderRadius: '10px / 14px',
  backgroundClip: 'padding-box',
  color: color.muted,
  fontSize: vars.fontSize.compact,
  whiteSpace: 'nowrap',
  selectors: {
    '&:has(:checked)': {
      backgroundColor: color.brandSoft,
      color: color.brand,
      fontWeight: vars.weight.strong,
    },
    '&:has(:focus-visible)': { outline: `2px solid ${color.brand}`, outlineOffset: -2 },
  },
});

export const input = style({
  position: 'absolute',
  inset: '-4px 0',
  width: '100%',
  height: vars.size.touch,
  opacity: 0,
  cursor: 'pointer',
});
