import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/vars.css';

export const fields = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr)',
  alignItems: 'start',
  gap: vars.space[3],
  '@media': { [media.md]: { gridTemplateColumns: 'minmax(0, 1fr) 240px' } },
});
