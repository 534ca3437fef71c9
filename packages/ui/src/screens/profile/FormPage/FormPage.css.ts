import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

export const narrow = style({ maxWidth: vars.size.form });

export const wide = style({ maxWidth: vars.size.reading });
