import { style } from '@vanilla-extract/css';
import { media } from '../../theme/media';
import { centered, onDesktop } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const region = style({ containerType: 'inline-size' });

export const tiles = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(5, minmax(0, 1fr))',
  rowGap: space[3],
  '@container': {
    '(max-width: 279px)': { gridTemplateColumns: 'repeat(4, minmax(0, 1fr))' },
    '(min-width: 730px)': { gridTemplateColumns: 'repeat(10, minmax(0, 1fr))' },
  },
});

export const tile = style([
  {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    justifyItems: 'center',
    borderRadius: vars.radius.medium,
    fontSize: vars.fontSize.caption,
    lineHeight: vars.lineHeight.tight,
    whiteSpace: 'nowrap',
    '@media': { [media.narrowest]: { fontSize: '0.6875rem' } },
  },
  onDesktop({ fontSize: vars.fontSize.compact }),
]);

export const frame = style([
  {
    ...centered,
    width: 'min(56px, 88%)',
    aspectRatio: '1',
    marginBottom: 6,
    borderRadius: vars.radius.large,
    background: color.sunken,
    transition: `background-color ${vars.motion.quick}`,
    '@media': {
      [media.hover]: { selectors: { [`${tile}:hover &`]: { background: color.brandSoft } } },
    },
  },
  onDesktop({ width: 76 }),
]);

export const picture = style({ width: '62%', height: 'auto' });

export const name = style({ fontWeight: vars.weight.strong });

export const total = style([
  { minWidth: '60%', color: color.muted, fontSize: '0.6875rem', textAlign: 'center' },
  onDesktop({ fontSize: vars.fontSize.caption }),
]);
