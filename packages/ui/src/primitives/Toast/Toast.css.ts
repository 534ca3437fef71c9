import { keyframes, style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { pinnedSpace } from '../../theme/pinned.css';
import { centered } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const region = style({
  position: 'fixed',
  insetInline: space[4],
  bottom: `calc(${pinnedSpace} + ${space[4]})`,
  zIndex: vars.layer.toast,
  display: 'grid',
  justifyContent: 'center',
  gridTemplateColumns: `minmax(0, ${vars.size.form})`,
  gap: space[2],
  pointerEvents: 'none',
});

export const toast = recipe({
  base: {
    display: 'flex',
    alignItems: 'center',
    padding: `${space[1]} ${space[1]} ${space[1]} ${space[4]}`,
    borderRadius: vars.radius.medium,
    boxShadow: `0 8px 24px ${color.shadow}`,
    fontSize: vars.fontSize.compact,
    pointerEvents: 'auto',
    animation: `${keyframes({ from: { transform: 'translateY(12px)' } })} ${vars.motion.quick}`,
  },
  variants: {
    critical: {
      true: { background: color.critical, color: color.onCritical },
      false: { background: color.inverse, color: color.onInverse },
    },
  },
});

export const message = style({ flex: 1, minWidth: 0, padding: `${space[2]} ${space[3]}` });

export const close = style({
  ...centered,
  flexShrink: 0,
  minWidth: vars.size.touch,
  height: vars.size.touch,
  borderRadius: vars.radius.medium,
  ':focus-visible': { outlineColor: 'currentColor', outlineOffset: -2 },
});

export const action = style([
  close,
  { fontWeight: vars.weight.strong, textDecoration: 'underline', textUnderlineOffset: '0.2em' },
]);
