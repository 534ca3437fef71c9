import { style } from '@vanilla-extract/css';
import { media } from '../../theme/media';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const steps = style({
  display: 'grid',
  gridAutoColumns: 'minmax(max-content, 1fr)',
  gridAutoFlow: 'column',
  gap: space[2],
});

export const step = style({
  display: 'flex',
  alignItems: 'flex-start',
  gap: space[1],
  width: '100%',
  minHeight: vars.size.touch,
  paddingTop: space[3],
  position: 'relative',
  color: color.muted,
  fontSize: vars.fontSize.caption,
  textAlign: 'start',
  '::before': {
    content: '""',
    position: 'absolute',
    inset: '0 0 auto',
    height: space[1],
    borderRadius: vars.radius.full,
    background: color.hairline,
  },
  selectors: {
    '[data-reached] > &::before': { background: color.brand },
    '[data-reached] > &': { color: color.brand },
    '[aria-current] > &': { color: color.text, fontWeight: vars.weight.strong },
    'button&:hover': { textDecoration: 'underline' },
  },
  '@media': { [media.sm]: { fontSize: vars.fontSize.compact } },
});

export const mark = style({
  display: 'none',
  alignItems: 'center',
  height: '1lh',
  '@media': { [media.sm]: { display: 'flex' } },
});
