import { style } from '@vanilla-extract/css';
import { onDesktop } from '../../theme/rules';
import { vars } from '../../theme/vars.css';
import { option } from '../OptionList/OptionList.css';
import { sheetOnPhones } from '../Select/Select.css';

/** As wide as its content, where a list of options is as wide as its field. */
export const fittedPopover = style([
  sheetOnPhones,
  onDesktop({ selectors: { '&&': { width: 'auto', maxWidth: 360 } } }),
]);

export const item = style([
  option,
  {
    selectors: {
      '&&': { justifyContent: 'flex-start', gap: vars.space[3] },
      '&[data-critical]': { color: vars.color.critical },
      '&[data-disabled]': { opacity: 0.5, cursor: 'not-allowed' },
    },
  },
]);
