import { style } from '@vanilla-extract/css';
import { onDesktop } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

export const page = style(onDesktop({ paddingBlock: vars.space[8] }));
