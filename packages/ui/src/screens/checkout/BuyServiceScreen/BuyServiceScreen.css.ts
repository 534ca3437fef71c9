import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

const UNDER_HEADER = '88px';

export const layout = style({
  display: 'grid',
  gap: space[4],
  alignItems: 'start',
  gridTemplateColumns: 'minmax(0, 1fr)',
  '@media': {
    [media.desktop]: {
      gridTemplateColumns: 'minmax(0, 1fr) 400px',
      gridTemplateRows: 'auto 1fr',
      columnGap: space[6],
    },
  },
});

export const order = style({
  '@media': {
    [media.desktop]: {
      position: 'sticky',
      top: UNDER_HEADER,
      gridColumn: 2,
      gridRow: '1 / 3',
      maxHeight: `calc(100vh - ${UNDER_HEADER} - ${space[4]})`,
      overflowY: 'auto',
    },
  },
});

export const option = style({
  padding: `${space[1]} ${space[4]} ${space[3]}`,
  border: `1px solid ${color.hairline}`,
  borderRadius: vars.radius.large,
  background: color.surface,
  selectors: {
    '&:has([type="checkbox"]:checked)': {
      borderColor: color.brand,
      boxShadow: `inset 0 0 0 1px ${color.brand}`,
    },
  },
});
