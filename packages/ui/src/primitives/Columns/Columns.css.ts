import { recipe } from '@vanilla-extract/recipes';
import { gap } from '../../theme/gap.css';
import { media } from '../../theme/media';

const equal = (count: number) => ({ gridTemplateColumns: `repeat(${count}, minmax(0, 1fr))` });

export const columns = recipe({
  base: { display: 'grid', alignItems: 'start', ...equal(1) },
  variants: {
    gap,
    layout: {
      pair: equal(2),
      halves: { '@media': { [media.sm]: equal(2) } },
      thirds: { '@media': { [media.md]: equal(3) } },
      aside: { '@media': { [media.desktop]: { gridTemplateColumns: 'minmax(0, 1fr) 320px' } } },
    },
  },
});
