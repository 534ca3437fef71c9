import { globalStyle, style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { pinnedSpace } from '../../theme/pinned.css';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const shell = recipe({
  base: { display: 'flex', flexDirection: 'column', minHeight: `calc(100dvh - ${pinnedSpace})` },
  variants: {
    background: { true: { background: color.page }, false: { background: color.surface } },
  },
});

// Without a box of its own, the slot lets the header stick to the page.
export const slot = style({ display: 'contents' });

export const main = style({ flex: 1, minWidth: 0, minHeight: '75dvh', outline: 'none' });

// Keeps a focused control from scrolling under the sticky header.
globalStyle(`:root:has(${main})`, { scrollPaddingTop: 80 });

export const skipLink = style({
  position: 'fixed',
  top: space[2],
  left: space[2],
  zIndex: vars.layer.toast,
  padding: `${space[3]} ${space[4]}`,
  borderRadius: vars.radius.medium,
  background: color.brand,
  color: color.onBrand,
  fontWeight: vars.weight.strong,
  selectors: { '&:not(:focus)': { transform: 'translateY(-200%)' } },
});
