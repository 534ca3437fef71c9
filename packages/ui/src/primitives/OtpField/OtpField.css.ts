import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';
import { input } from '../Field/control.css';

export const code = style([
  input,
  {
    fontSize: vars.fontSize.display,
    fontWeight: vars.weight.strong,
    fontVariantNumeric: 'tabular-nums',
    letterSpacing: '0.5em',
    // Balances the spacing after the last digit.
    textIndent: '0.5em',
    textAlign: 'center',
  },
]);
