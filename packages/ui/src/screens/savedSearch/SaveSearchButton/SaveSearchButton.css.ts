import { globalStyle, style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { onMobile, visuallyHiddenRule } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

export const frame = style({ position: 'relative', flexShrink: 0, whiteSpace: 'nowrap' });

globalStyle(`${frame} > button`, {
  '@media': { [media.mobile]: { width: vars.size.touch, paddingInline: 0 } },
});

export const label = style(onMobile(visuallyHiddenRule));
