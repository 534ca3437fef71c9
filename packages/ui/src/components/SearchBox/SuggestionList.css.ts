import { style } from '@vanilla-extract/css';
import { centered, ellipsis, hairline, onHover } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const list = style({
  position: 'absolute',
  insetInline: 0,
  zIndex: vars.layer.sticky,
  maxHeight: 'min(480px, 55dvh)',
  marginTop: space[1],
  padding: space[1],
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  border: hairline,
  borderRadius: vars.radius.medium,
  background: color.surface,
  boxShadow: `0 12px 32px ${color.shadow}`,
});

export const title = style({
  padding: `${space[2]} ${space[3]} ${space[1]}`,
  color: color.muted,
  fontSize: vars.fontSize.small,
  fontWeight: vars.weight.strong,
});

export const row = style([
  {
    display: 'flex',
    alignItems: 'center',
    gap: space[3],
    height: vars.size.touch,
    paddingInline: space[3],
    borderRadius: vars.radius.small,
    color: color.muted,
    cursor: 'pointer',
    selectors: {
      '&[aria-selected=true]': {
        background: color.sunken,
        outline: `2px solid ${color.brand}`,
        outlineOffset: -2,
      },
    },
  },
  onHover({ background: color.sunken }),
]);

export const label = style({ ...ellipsis, flex: 1, color: color.text });

export const action = style({ fontSize: vars.fontSize.compact });

export const scope = style({
  ...ellipsis,
  maxWidth: '40%',
  color: color.brand,
  fontSize: vars.fontSize.small,
});

export const forget = style([
  { ...centered, width: vars.size.touch, height: '100%', marginRight: `calc(-1 * ${space[3]})` },
  onHover({ color: color.text }),
]);
