import { style } from '@vanilla-extract/css';
import { onDesktop, onMobile } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { space } = vars;

/** On a phone it stays one line, and scrolls to the edges of the page. */
export const chipRow = style([
  { display: 'flex', gap: space[2], paddingBlock: space[1] },
  onMobile({
    position: 'relative',
    overflowX: 'auto',
    marginInline: `calc(-1 * ${space[4]})`,
    paddingInline: space[4],
    scrollbarWidth: 'none',
  }),
  onDesktop({ flexWrap: 'wrap' }),
]);
