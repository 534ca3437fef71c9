import { keyframes, style, styleVariants } from '@vanilla-extract/css';
import { media } from '../../theme/media';
import { vars } from '../../theme/vars.css';

const { color, space, radius } = vars;

export const rise = keyframes({ from: { transform: `translateY(${space[6]})` } });

const backdrop = style({
  position: 'fixed',
  inset: '0 0 auto',
  // React Aria keeps this at the height that the phone's keyboard leaves free.
  height: 'var(--visual-viewport-height)',
  zIndex: vars.layer.overlay,
  display: 'flex',
  justifyContent: 'center',
  background: color.backdrop,
});

const centred = { alignItems: 'center', padding: space[4] };

export const overlay = styleVariants({
  dialog: [backdrop, centred],
  sheet: [
    backdrop,
    { alignItems: 'flex-end', paddingTop: space[8], '@media': { [media.desktop]: centred } },
  ],
});

const surface = style({
  display: 'flex',
  width: '100%',
  maxHeight: '100%',
  background: color.surface,
  boxShadow: `0 16px 48px ${color.shadow}`,
  selectors: { '&[data-entering]': { animation: `${rise} ${vars.motion.quick}` } },
});

export const modal = styleVariants({
  dialog: [surface, { maxWidth: vars.size.form, borderRadius: radius.large }],
  sheet: [
    surface,
    {
      paddingBottom: 'env(safe-area-inset-bottom)',
      borderRadius: `${radius.large} ${radius.large} 0 0`,
      '@media': { [media.desktop]: { maxWidth: 560, borderRadius: radius.large } },
    },
  ],
});

export const dialog = style({
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  minWidth: 0,
  outline: 'none',
});

export const header = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[2],
  padding: `${space[2]} ${space[2]} ${space[1]} ${space[4]}`,
});

export const body = style({
  padding: `${space[1]} ${space[4]} ${space[5]}`,
  overflowY: 'auto',
  overscrollBehavior: 'contain',
});

export const actions = style({
  display: 'grid',
  gridAutoColumns: '1fr',
  gridAutoFlow: 'column',
  gap: space[3],
  padding: `${space[3]} ${space[4]}`,
  borderTop: `1px solid ${color.hairline}`,
});
