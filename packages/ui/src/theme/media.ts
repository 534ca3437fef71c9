import { BREAKPOINTS } from '@chophien/domain';

/** Media queries. Styles are written for a phone, and most of these widen them. */
export const media = {
  narrowest: '(max-width: 359px)',
  sm: `(min-width: ${BREAKPOINTS.sm}px)`,
  md: `(min-width: ${BREAKPOINTS.md}px)`,
  desktop: `(min-width: ${BREAKPOINTS.lg}px)`,
  mobile: `not all and (min-width: ${BREAKPOINTS.lg}px)`,
  xl: `(min-width: ${BREAKPOINTS.xl}px)`,
  hover: '(hover: hover)',
};
