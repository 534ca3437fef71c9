import { style } from '@vanilla-extract/css';
import { media } from '../../theme/media';
import { pinnedTabBar, safeBottom } from '../../theme/pinned.css';
import { centered, onDesktop } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

export const bar = style([
  pinnedTabBar,
  { paddingBottom: safeBottom },
  onDesktop({ display: 'none' }),
]);

export const tabs = style({
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(0, 1fr)',
});

export const tab = style({
  ...centered,
  flexDirection: 'column',
  gap: 2,
  height: vars.size.tabBar,
  color: vars.color.muted,
  fontSize: vars.fontSize.caption,
  whiteSpace: 'nowrap',
  '@media': { [media.narrowest]: { fontSize: '0.6875rem' } },
  ':focus-visible': { outlineOffset: -2 },
  selectors: { '&[aria-current]': { color: vars.color.brand, fontWeight: vars.weight.strong } },
});
