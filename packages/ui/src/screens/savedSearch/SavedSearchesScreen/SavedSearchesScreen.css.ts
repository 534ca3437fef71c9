import { style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const heading = style({ outline: 'none' });

export const layout = style({
  display: 'grid',
  gridTemplate: '"about actions" "alerts alerts" / minmax(0, 1fr) auto',
  gap: `${space[3]} ${space[1]}`,
  '@media': {
    [media.md]: {
      gridTemplate: '"about alerts actions" / minmax(0, 1fr) 256px auto',
      alignItems: 'center',
      columnGap: space[4],
    },
  },
});

export const about = style({
  gridArea: 'about',
  position: 'relative',
  display: 'grid',
  justifyItems: 'start',
  gap: space[1],
  overflowWrap: 'anywhere',
});

export const name = style({ fontSize: vars.fontSize.field, fontWeight: vars.weight.strong });

/** It covers the whole description, which makes a target for a thumb. */
export const link = style([
  {
    color: color.text,
    textDecoration: 'none',
    '::after': { content: '', position: 'absolute', inset: 0 },
  },
  onHover({ color: color.brand, textDecoration: 'underline' }),
]);

export const alerts = style({ gridArea: 'alerts' });

export const actions = style({
  gridArea: 'actions',
  display: 'flex',
  alignItems: 'flex-start',
  margin: `calc(-1 * ${space[2]}) calc(-1 * ${space[2]}) 0 0`,
  '@media': { [media.md]: { marginTop: 0 } },
});
