import { recipe } from '@vanilla-extract/recipes';
import { gap } from '../../theme/gap.css';

export const inline = recipe({
  base: { display: 'flex', minWidth: 0 },
  variants: {
    gap,
    wrap: { true: { flexWrap: 'wrap' } },
    align: {
      center: { alignItems: 'center' },
      start: { alignItems: 'flex-start' },
      baseline: { alignItems: 'baseline' },
    },
    justify: {
      start: {},
      center: { justifyContent: 'center' },
      end: { justifyContent: 'flex-end' },
      between: { justifyContent: 'space-between' },
    },
  },
});
