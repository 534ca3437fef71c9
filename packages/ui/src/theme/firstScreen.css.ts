import { style } from '@vanilla-extract/css';
import { vars } from './vars.css';

/**
 * While the root has `data-first-screen`, such a block is laid out only if it is near the window.
 * Its height is a guess until then, so an app removes the attribute as soon as the visitor stirs.
 */
export const skippable = style({
  selectors: {
    ':root[data-first-screen] &': {
      contentVisibility: 'auto',
      containIntrinsicHeight: 'auto 400px',
      overflowClipMargin: vars.space[4],
    },
  },
});
