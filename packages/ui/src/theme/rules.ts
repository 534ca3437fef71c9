import type { StyleRule } from '@vanilla-extract/css';
import { media } from './media';
import { vars } from './vars.css';

// Pieces of style that several `.css.ts` files share.

export const hairline = `1px solid ${vars.color.hairline}`;

export const ellipsis = {
  minWidth: 0,
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
} satisfies StyleRule;

export const centered = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
} satisfies StyleRule;

/** Only where there is a pointer: on a touch screen, a hover look would stick after a tap. */
export function onHover(rule: StyleRule): StyleRule {
  return { '@media': { [media.hover]: { selectors: { '&:hover': rule } } } };
}

export function onDesktop(rule: StyleRule): StyleRule {
  return { '@media': { [media.desktop]: rule } };
}

export function onMobile(rule: StyleRule): StyleRule {
  return { '@media': { [media.mobile]: rule } };
}

export const visuallyHiddenRule = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} satisfies StyleRule;
