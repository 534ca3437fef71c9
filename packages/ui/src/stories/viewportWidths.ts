import { BREAKPOINTS } from '@chophien/domain';

/** The toolbar's widths: each breakpoint, with the narrowest phone for `xs`, and a common phone. */
export const VIEWPORT_WIDTHS: Record<string, number> = { ...BREAKPOINTS, xs: 320, phone: 390 };
