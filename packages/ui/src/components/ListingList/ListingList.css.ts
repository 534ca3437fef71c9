import { style, styleVariants } from '@vanilla-extract/css';
import { skippable } from '../../theme/firstScreen.css';
import { media } from '../../theme/media';
import { onDesktop, onMobile } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { space } = vars;

const base = style({ display: 'grid', gap: space[3] });

export const list = styleVariants({
  row: [base, { gridTemplateColumns: 'minmax(0, 1fr)' }],
  grid: [
    base,
    {
      gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
      '@media': {
        [media.sm]: { gridTemplateColumns: 'repeat(auto-fill, minmax(172px, 1fr))' },
        [media.desktop]: {
          gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
          gap: space[4],
        },
      },
    },
  ],
  strip: [
    base,
    {
      gridAutoFlow: 'column',
      overflowX: 'auto',
      scrollSnapType: 'x proximity',
      paddingBlock: `2px ${space[3]}`,
    },
    // It runs to the window's edges, so that a cut card shows that there are more.
    onMobile({
      gridAutoColumns: 164,
      marginInline: `calc(-1 * ${space[4]})`,
      paddingInline: space[4],
      scrollPaddingInline: space[4],
    }),
    onDesktop({ gridAutoColumns: `calc((100% - 4 * ${space[4]}) / 5)`, gap: space[4] }),
  ],
});

export const item = style({ minWidth: 0, scrollSnapAlign: 'start' });

export const laterItem = style([item, skippable]);

export const waiting = style({ overflow: 'hidden' });
