import { style } from '@vanilla-extract/css';
import { hairline, onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, radius, space } = vars;

export const frame = style({
  justifySelf: 'center',
  marginInline: 'auto',
  width: 'min(100%, 280px)',
  aspectRatio: '1',
  borderRadius: radius.full,
  background: color.sunken,
  cursor: 'grab',
  // A drag must move the picture, not scroll the dialog.
  touchAction: 'none',
  ':active': { cursor: 'grabbing' },
});

export const canvas = style({
  display: 'block',
  width: '100%',
  height: '100%',
  borderRadius: 'inherit',
});

export const zoom = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignItems: 'center',
  gap: space[3],
  fontWeight: vars.weight.strong,
});

export const slider = style({ width: '100%', height: vars.size.touch, accentColor: color.brand });

export const suggestion = style([
  {
    width: '100%',
    minHeight: vars.size.touch,
    padding: space[3],
    border: hairline,
    borderRadius: radius.medium,
    background: color.page,
    color: color.text,
    font: 'inherit',
    fontSize: vars.fontSize.compact,
    textAlign: 'start',
    cursor: 'pointer',
    selectors: {
      '&[aria-pressed="true"]': { borderColor: color.brand, background: color.brandSoft },
    },
  },
  onHover({ borderColor: color.brand }),
]);
