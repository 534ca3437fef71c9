import { globalStyle, style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { centered, ellipsis, hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const back = style({ marginInline: `calc(-1 * ${space[2]}) calc(-1 * ${space[1]})` });

export const title = style({ flex: 1, minWidth: 0 });
globalStyle(`${title} h2`, ellipsis);

export const listing = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  padding: `${space[2]} ${space[3]}`,
  borderBottom: hairline,
  outlineOffset: -2,
});

export const photo = style({
  ...centered,
  flexShrink: 0,
  width: vars.size.touch,
  height: vars.size.touch,
  borderRadius: vars.radius.small,
  background: color.sunken,
  color: color.muted,
  objectFit: 'cover',
});

export const foot = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[2],
  padding: `${space[2]} ${space[3]} ${space[3]}`,
  borderTop: hairline,
});

export const replies = style({
  display: 'flex',
  gap: space[2],
  marginInline: `calc(-1 * ${space[3]})`,
  padding: `${space[1]} ${space[3]}`,
  overflowX: 'auto',
  scrollbarWidth: 'none',
  '@media': { [media.desktop]: { flexWrap: 'wrap' } },
});
globalStyle(`${replies} > *`, { flexShrink: 0 });

export const composer = style({ display: 'flex', alignItems: 'flex-end', gap: space[2] });

export const field = style({ maxHeight: 128, paddingBlock: 10, resize: 'none' });
