import { style } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

const { color, space, radius } = vars;

export const prose = style({ overflowWrap: 'anywhere', minWidth: 0 });

export const mark = style({
  padding: '0 2px',
  borderRadius: radius.small,
  background: color.vip,
  color: color.onVip,
});

export const quote = style([
  prose,
  { padding: `${space[2]} ${space[3]}`, borderRadius: radius.medium, background: color.sunken },
]);

export const accusedQuote = style([quote, { background: color.cautionSoft }]);

export const picture = style({
  display: 'block',
  width: '100%',
  height: 'auto',
  aspectRatio: '4 / 3',
  objectFit: 'contain',
  borderRadius: radius.medium,
  background: color.sunken,
});

export const thumbnail = style([picture, { width: 88, flexShrink: 0, objectFit: 'cover' }]);
