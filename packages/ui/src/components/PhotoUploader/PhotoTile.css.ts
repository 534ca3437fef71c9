import { style, styleVariants } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color, space, radius } = vars;

export const tile = style({
  position: 'relative',
  aspectRatio: '1',
  borderRadius: radius.medium,
  background: color.sunken,
  userSelect: 'none',
  selectors: {
    '&[data-dragged]': { zIndex: 1, opacity: 0.85, boxShadow: `0 8px 24px ${color.shadow}` },
    '&[data-target]': { outline: `3px solid ${color.brand}`, outlineOffset: 1 },
  },
});

export const image = style({
  position: 'absolute',
  width: '100%',
  height: '100%',
  borderRadius: 'inherit',
  objectFit: 'cover',
  cursor: 'grab',
});

export const pending = style({
  position: 'absolute',
  inset: `auto ${space[2]} ${space[2]}`,
  display: 'grid',
  gap: space[1],
  wordBreak: 'break-all',
});

const corner = style({
  position: 'absolute',
  display: 'grid',
  placeItems: 'center',
  width: vars.size.touch,
  height: vars.size.touch,
  borderRadius: radius.full,
  outlineOffset: -6,
});

export const action = styleVariants({
  remove: [corner, { top: 0, right: 0 }],
  cover: [corner, { bottom: 0, left: 0 }],
  move: [corner, { right: 0, bottom: 0, cursor: 'grab', touchAction: 'none' }],
});

const overPhoto = { background: color.overPhoto, color: color.onOverPhoto };

export const disc = style({ ...overPhoto, padding: 6, borderRadius: radius.full });

export const coverMark = style({
  position: 'absolute',
  bottom: space[2],
  left: space[1],
  padding: `2px ${space[1]}`,
  borderRadius: radius.small,
  background: color.brand,
  color: color.onBrand,
  fontSize: vars.fontSize.caption,
  fontWeight: vars.weight.strong,
});
