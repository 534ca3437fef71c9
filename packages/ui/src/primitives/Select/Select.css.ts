import { style } from '@vanilla-extract/css';
import { media } from '../../theme/media';
import { vars } from '../../theme/vars.css';
import { rise } from '../Dialog/Dialog.css';
import { popover } from '../OptionList/OptionList.css';

const { color, space, radius } = vars;

export const value = style({
  flex: 1,
  minWidth: 0,
  paddingLeft: space[3],
  overflow: 'hidden',
  textAlign: 'start',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
  selectors: { '&[data-placeholder]': { color: color.muted } },
});

/** React Aria places a popover by inline styles, which only `!important` outranks. */
function important(rules: Record<string, string>) {
  return Object.fromEntries(
    Object.entries(rules).map(([name, rule]) => [name, `${rule} !important`]),
  );
}

export const sheetOnPhones = style([
  popover,
  {
    '@media': {
      [media.mobile]: {
        ...important({ position: 'fixed', inset: 'auto 0 0', maxHeight: '75dvh' }),
        width: 'auto',
        paddingBottom: `max(${space[3]}, env(safe-area-inset-bottom))`,
        border: 0,
        borderRadius: `${radius.large} ${radius.large} 0 0`,
        boxShadow: `0 0 0 100vmax ${color.backdrop}`,
        animation: `${rise} ${vars.motion.quick}`,
        selectors: { '&[data-exiting]': { animation: 'none' } },
      },
    },
  },
]);

export const sheetTitle = style({
  padding: space[4],
  borderBottom: `1px solid ${color.hairline}`,
  fontSize: vars.fontSize.large,
  fontWeight: vars.weight.strong,
  '@media': { [media.desktop]: { display: 'none' } },
});
