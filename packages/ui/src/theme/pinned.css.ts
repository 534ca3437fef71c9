import { createVar, fallbackVar, globalStyle, style } from '@vanilla-extract/css';
import { media } from './media';
import { vars } from './vars.css';

const ACTION_BAR_HEIGHT = `calc(${vars.size.touch} + 2 * ${vars.space[3]})`;

const tabBarHeight = createVar();
const actionBarHeight = createVar();

export const safeBottom = 'env(safe-area-inset-bottom, 0px)';

/** The height of the tab bar, or 0 where there is none. */
const tabBarSpace = fallbackVar(tabBarHeight, '0px');

/** How much of the window's bottom the pinned bars cover. */
export const pinnedSpace = `calc(${tabBarSpace} + ${fallbackVar(actionBarHeight, '0px')} + ${safeBottom})`;

/** Pins a bar below 990 px, and makes the page, focus and toasts keep clear of it. */
function pinned(variable: string, height: string, bottom: string) {
  const bar = style({
    '@media': {
      [media.mobile]: {
        position: 'fixed',
        insetInline: 0,
        bottom,
        zIndex: vars.layer.sticky,
        boxShadow: `0 -1px 0 ${vars.color.hairline}`,
        background: vars.color.surface,
      },
    },
  });
  globalStyle(`:root:has(${bar})`, {
    '@media': {
      [media.mobile]: {
        vars: { [variable]: height },
        paddingBottom: pinnedSpace,
        scrollPaddingBottom: pinnedSpace,
      },
    },
  });
  return bar;
}

export const pinnedTabBar = pinned(tabBarHeight, vars.size.tabBar, '0px');
export const pinnedActionBar = pinned(actionBarHeight, ACTION_BAR_HEIGHT, tabBarSpace);
