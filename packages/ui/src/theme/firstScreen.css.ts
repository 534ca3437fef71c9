import { style } from '@vanilla-extract/css';
import { vars } from './vars.css';

/*
 * While the root has `data-first-screen`, these blocks are laid out only if they are near the window.
 * Their height is a guess until then, so none may start on the first screen, and an app removes the
 * attribute as soon as the visitor stirs.
 */
const skipped = {
  contentVisibility: 'auto',
  containIntrinsicHeight: 'auto 400px',
  overflowClipMargin: vars.space[4],
} as const;

export const skippable = style({ selectors: { ':root[data-first-screen] &': skipped } });

/** Guessed tall, or its cards would be measured as lying under the blocks that follow it. */
export const skippableAfterSection = style({
  selectors: {
    ':root[data-first-screen] section ~ &': { ...skipped, containIntrinsicHeight: 'auto 2000px' },
  },
});
