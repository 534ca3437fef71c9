import { recipe } from '@vanilla-extract/recipes';
import { vars } from '../../theme/vars.css';

const clamp = (lines: number) =>
  ({
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: lines,
    overflow: 'hidden',
  }) as const;

export const text = recipe({
  variants: {
    size: {
      caption: { fontSize: vars.fontSize.caption },
      small: { fontSize: vars.fontSize.small },
      compact: { fontSize: vars.fontSize.compact },
      body: { fontSize: vars.fontSize.body },
      large: { fontSize: vars.fontSize.large },
    },
    tone: {
      plain: { color: vars.color.text },
      muted: { color: vars.color.muted },
      brand: { color: vars.color.brand },
      critical: { color: vars.color.critical },
    },
    weight: {
      regular: { fontWeight: vars.weight.regular },
      strong: { fontWeight: vars.weight.strong },
    },
    lines: { 1: clamp(1), 2: clamp(2), 3: clamp(3) },
    keepBreaks: { true: { whiteSpace: 'pre-line' } },
  },
});
