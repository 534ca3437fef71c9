import { style } from '@vanilla-extract/css';
import { centered, onDesktop, onMobile } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

const NO_SCRIPT = '(scripting: none)';

// Without JavaScript the buttons would do nothing, and the scroll bar takes their place.
const scripted = style({ '@media': { [NO_SCRIPT]: { display: 'none !important' } } });

export const stage = style([
  {
    position: 'relative',
    width: '100%',
    aspectRatio: '4 / 3',
    maxHeight: 'max(300px, 72vh)',
    overflow: 'hidden',
    background: color.sunken,
    selectors: { '&:has(> :first-child:focus-visible)': { outline: `2px solid ${color.brand}` } },
  },
  onDesktop({ borderRadius: vars.radius.large }),
]);

export const track = style({
  position: 'absolute',
  inset: 0,
  display: 'flex',
  overflow: 'auto hidden',
  overscrollBehaviorX: 'contain',
  scrollSnapType: 'x mandatory',
  scrollbarWidth: 'none',
  outline: 'none',
  '@media': { [NO_SCRIPT]: { scrollbarWidth: 'auto' } },
});

export const slide = style({
  position: 'relative',
  flex: '0 0 100%',
  overflow: 'hidden',
  scrollSnapAlign: 'center',
  scrollSnapStop: 'always',
});

export const photo = style({
  position: 'absolute',
  width: '100%',
  height: '100%',
  objectFit: 'contain',
});

/** A photo is never cropped; a blurred copy fills the sides of an upright one. */
export const blur = style([
  photo,
  { objectFit: 'cover', filter: 'blur(24px)', transform: 'scale(1.2)', opacity: 0.6 },
]);

export const counter = style([
  scripted,
  { position: 'absolute', right: space[3], bottom: space[3], display: 'flex' },
]);

const arrow = style([
  scripted,
  {
    ...centered,
    position: 'absolute',
    top: 'calc(50% - 22px)',
    width: vars.size.touch,
    height: vars.size.touch,
    borderRadius: vars.radius.full,
    background: color.surface,
    boxShadow: `0 2px 8px ${color.shadow}`,
    '@media': { '(pointer: coarse)': { display: 'none' } },
  },
]);

export const previous = style([arrow, { left: space[3] }]);
export const next = style([arrow, { right: space[3] }]);

export const thumbnails = style([
  scripted,
  {
    position: 'relative',
    display: 'flex',
    gap: space[2],
    overflowX: 'auto',
    padding: `${space[2]} 0 2px`,
    scrollbarWidth: 'thin',
  },
  onMobile({ display: 'none' }),
]);

export const thumbnail = style({
  position: 'relative',
  flex: '0 0 84px',
  height: 64,
  overflow: 'hidden',
  borderRadius: vars.radius.medium,
  background: color.sunken,
  outlineOffset: -2,
  selectors: { '&[aria-current]': { padding: 5, boxShadow: `inset 0 0 0 2px ${color.brand}` } },
});

export const thumbnailPhoto = style({
  width: '100%',
  height: '100%',
  borderRadius: 8,
  objectFit: 'cover',
});

/** A tap anywhere on the photo enlarges it. The keyboard has `enlarge`. */
export const opener = style({ position: 'absolute', inset: 0, cursor: 'zoom-in' });

export const enlarge = style([
  scripted,
  {
    ...centered,
    position: 'absolute',
    left: space[1],
    bottom: 0,
    minWidth: vars.size.touch,
    height: vars.size.touch,
    paddingInline: space[2],
    outlineOffset: -4,
  },
]);

export const viewerCounter = style({ position: 'absolute', top: space[5], left: space[4] });
