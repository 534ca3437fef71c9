import { style } from '@vanilla-extract/css';
import { media } from '../../theme/media';
import { vars } from '../../theme/vars.css';

export const card = style({
  minWidth: 0,
  padding: vars.space[4],
  border: `1px solid ${vars.color.hairline}`,
  borderRadius: vars.radius.large,
  background: vars.color.surface,
  '@media': { [media.desktop]: { padding: vars.space[5] } },
});
