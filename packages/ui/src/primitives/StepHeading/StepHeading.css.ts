import { style } from '@vanilla-extract/css';

// Focus is put here for screen readers; it is not a control, so it gets no ring.
export const target = style({ outline: 'none' });
