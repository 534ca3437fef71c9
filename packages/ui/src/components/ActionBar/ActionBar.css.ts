import { globalStyle, style } from '@vanilla-extract/css';
import { media } from '../../theme/media';
import { pinnedActionBar, safeBottom } from '../../theme/pinned.css';
import { onMobile } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { space } = vars;

export const bar = style([
  pinnedActionBar,
  { display: 'grid', gap: space[2] },
  onMobile({ padding: `${space[3]} ${space[4]} calc(${space[3]} + ${safeBottom})` }),
]);

export const actions = style({ display: 'flex', justifyContent: 'flex-end', gap: space[2] });

// The last control is the main one. A busy button is followed by its hidden status, a span.
globalStyle(`${actions} > :nth-last-child(1 of :not(span))`, {
  '@media': { [media.mobile]: { flexGrow: 1 } },
});
