import { style, styleVariants } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

const base = style({
  display: 'flex',
  overflow: 'hidden',
  borderRadius: vars.radius.large,
});

export const banner = styleVariants({
  brand: [base, { background: color.brandSoft, color: color.brand }],
  info: [base, { background: color.infoSoft, color: color.info }],
  caution: [base, { background: color.cautionSoft, color: color.caution }],
});

export const words = style({
  display: 'flex',
  flex: 1,
  flexWrap: 'wrap',
  alignItems: 'center',
  alignContent: 'center',
  justifyContent: 'space-between',
  gap: `${space[2]} ${space[6]}`,
  minWidth: 0,
  padding: `${space[4]} ${space[5]}`,
  overflowWrap: 'anywhere',
});

export const message = style({ flex: '1 1 320px', minWidth: 0, color: color.text });

export const action = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space[1],
  fontSize: vars.fontSize.compact,
  fontWeight: vars.weight.strong,
  selectors: { [`${base}:hover &`]: { textDecoration: 'underline' } },
});

/** The words set the height, so nothing moves when the picture arrives. */
export const frame = style({ position: 'relative', width: 'min(30%, 220px)', minHeight: 120 });

export const picture = style({
  position: 'absolute',
  width: '100%',
  height: '100%',
  objectFit: 'cover',
});
