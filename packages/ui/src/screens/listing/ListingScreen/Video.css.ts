import { style } from '@vanilla-extract/css';
import { centered } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space, radius } = vars;

export const frame = style({
  ...centered,
  position: 'relative',
  width: '100%',
  aspectRatio: '16 / 9',
  overflow: 'hidden',
  border: 0,
  borderRadius: radius.medium,
  background: color.sunken,
});

export const poster = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  objectFit: 'cover',
});

export const play = style({
  ...centered,
  position: 'relative',
  gap: space[2],
  padding: `${space[3]} ${space[5]}`,
  borderRadius: radius.full,
  background: color.overPhoto,
  color: color.onOverPhoto,
  fontWeight: vars.weight.strong,
});
