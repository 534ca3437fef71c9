import { style, styleVariants } from '@vanilla-extract/css';
import { hairline } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, fontSize, radius, space, weight } = vars;

const SCREEN_NAME_WIDTH = 170;
const STATES_LEAST_WIDTH = 260;

export const page = style({
  display: 'grid',
  gap: space[4],
  color: color.muted,
  fontSize: fontSize.compact,
});

export const toolbar = style({
  position: 'sticky',
  top: 0,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: space[3],
  paddingBlock: space[3],
  background: color.surface,
});

export const total = style({ flexGrow: 1, color: color.text, fontWeight: weight.strong });

export const choice = style({
  display: 'flex',
  padding: space[1],
  borderRadius: radius.full,
  background: color.sunken,
});

const pill = style({
  display: 'block',
  padding: `${space[1]} ${space[3]}`,
  borderRadius: radius.full,
});

export const option = style([
  pill,
  { selectors: { '&[aria-pressed="true"]': { background: color.brand, color: color.onBrand } } },
]);

export const card = style({ overflow: 'hidden', border: hairline, borderRadius: radius.medium });

export const header = style({
  display: 'flex',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  gap: space[3],
  padding: `${space[3]} ${space[4]}`,
  background: color.page,
});

export const path = style({
  color: color.text,
  fontSize: fontSize.large,
  fontWeight: weight.strong,
});

export const screen = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  gap: space[2],
  padding: `${space[3]} ${space[4]}`,
  borderTop: hairline,
});

export const screenName = style({ width: SCREEN_NAME_WIDTH });

export const states = style({
  display: 'flex',
  flex: `1 1 ${STATES_LEAST_WIDTH}px`,
  flexWrap: 'wrap',
  gap: space[2],
});

const link = style([pill, { ':hover': { textDecoration: 'underline' } }]);

export const state = styleVariants({
  common: [link, { background: color.brandSoft, color: color.brand, fontWeight: weight.strong }],
  own: [link, { background: color.sunken, color: color.text }],
});
