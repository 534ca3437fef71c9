/** The tokens that both themes share. */
export const SCALE = {
  /** Steps of the 4 px grid: `space[3]` is 12 px. */
  space: {
    0: '0px',
    1: '4px',
    2: '8px',
    3: '12px',
    4: '16px',
    5: '20px',
    6: '24px',
    8: '32px',
    12: '48px',
  },
  radius: { small: '6px', medium: '12px', large: '16px', full: '999px' },
  fontSize: {
    caption: '0.75rem',
    small: '0.8125rem',
    compact: '0.875rem',
    body: '0.9375rem',
    /** Below 16 px, iOS zooms in on a focused field. */
    field: '1rem',
    large: '1.125rem',
    title: '1.25rem',
    display: '1.5rem',
  },
  weight: { regular: '400', strong: '600' },
  /** Under 1.35, stacked tone marks are clipped. */
  lineHeight: { tight: '1.4', normal: '1.55' },
  size: { touch: '44px', tabBar: '60px', page: '1200px', reading: '720px', form: '440px' },
  layer: { sticky: '10', overlay: '100', toast: '200' },
  motion: { quick: '150ms ease-out' },
};

export type Space = keyof typeof SCALE.space;
