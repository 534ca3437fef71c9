import { style } from '@vanilla-extract/css';
import { visuallyHiddenRule } from '../../theme/rules';

export const visuallyHidden = style(visuallyHiddenRule);
