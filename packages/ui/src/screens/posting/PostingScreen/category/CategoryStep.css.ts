import { style } from '@vanilla-extract/css';
import { media } from '../../../../theme/media';
import { hairline, onHover } from '../../../../theme/rules';
import { vars } from '../../../../theme/vars.css';

const { color, space } = vars;

export const rows = style({
  display: 'grid',
  gap: space[2],
  '@media': { [media.sm]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: space[3] } },
});

export const row = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  width: '100%',
  height: '100%',
  padding: space[3],
  border: hairline,
  borderRadius: vars.radius.large,
  background: color.surface,
  textAlign: 'start',
});

export const button = style([
  row,
  onHover({ borderColor: color.brand }),
  { selectors: { '&[aria-current]': { borderColor: color.brand, background: color.brandSoft } } },
]);

export const text = style({ display: 'grid', flex: 1, minWidth: 0 });
