import { style, styleVariants } from '@vanilla-extract/css';
import { media } from '../../../../theme/media';
import { vars } from '../../../../theme/vars.css';

const { space } = vars;

const sideBySide = {
  display: 'grid',
  gridTemplateColumns: 'min(40%, 180px) minmax(0, 1fr)',
  gap: space[3],
};

export const list = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[2],
  fontSize: vars.fontSize.compact,
});

export const row = styleVariants({
  short: sideBySide,
  long: { '@media': { [media.sm]: sideBySide } },
});
