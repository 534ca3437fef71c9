import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { centered, hairline, onDesktop, onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

const cell = { display: 'grid', borderRadius: vars.radius.large };

const tile = style([
  {
    display: 'flex',
    flexDirection: 'column',
    border: hairline,
    borderRadius: vars.radius.large,
    outlineOffset: -2,
    background: color.surface,
    color: color.text,
    textDecoration: 'none',
    overflowWrap: 'anywhere',
  },
  onHover({ borderColor: color.brand }),
]);

export const kinds = style([
  { display: 'grid', gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: space[2] },
  { '@media': { [media.narrowest]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } } },
  onDesktop({
    gridTemplateColumns: 'none',
    gridAutoFlow: 'column',
    gridAutoColumns: 'minmax(0, 1fr)',
    gap: space[3],
  }),
]);

export const kindSpace = style({ ...cell, minHeight: 120 });

export const kind = style([
  tile,
  { alignItems: 'center', padding: `${space[3]} ${space[1]}`, textAlign: 'center' },
]);

export const emblem = style({
  ...centered,
  width: vars.size.touch,
  height: vars.size.touch,
  marginBottom: space[2],
  borderRadius: vars.radius.medium,
  background: color.brandSoft,
  color: color.brand,
});

const row = style([
  { display: 'grid', gridAutoFlow: 'column', gridAutoColumns: 260, gap: space[3] },
  onDesktop({ gridAutoFlow: 'row', gridTemplateColumns: 'repeat(4, minmax(0, 1fr))' }),
]);

export const projects = style([row, { overflowX: 'auto', scrollSnapType: 'x proximity' }]);

export const projectSpaces = style([row, { overflow: 'hidden' }]);

export const projectSpace = style({ ...cell, minHeight: 164, scrollSnapAlign: 'start' });

export const project = style([tile, { alignItems: 'flex-start', padding: space[4] }]);

export const projectPrices = style({ flex: 1, marginBlock: space[2] });

export const price = style({
  color: color.price,
  fontWeight: vars.weight.strong,
  whiteSpace: 'nowrap',
});
