import { style } from '@vanilla-extract/css';
import { onDesktop } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

export const end = style(onDesktop({ paddingBottom: vars.space[8] }));
