import { recipe } from '@vanilla-extract/recipes';

export const icon = recipe({
  base: { flexShrink: 0 },
  variants: { filled: { true: { fill: 'currentColor' } } },
});
