import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/vars.css';

export const group = style({
  display: 'grid',
  flex: 1,
  alignItems: 'start',
  minWidth: 0,
  margin: 0,
  padding: 0,
  border: 0,
  '@media': { [media.md]: { gridTemplateColumns: '1fr 200px', columnGap: vars.space[8] } },
});
