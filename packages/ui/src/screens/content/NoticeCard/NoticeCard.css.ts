import { style, styleVariants } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

const base = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  alignItems: 'start',
  columnGap: space[3],
  paddingLeft: space[4],
  borderRadius: vars.radius.medium,
  fontSize: vars.fontSize.compact,
});

export const card = styleVariants({
  info: [base, { background: color.infoSoft, color: color.info }],
  caution: [base, { background: color.cautionSoft, color: color.caution }],
});

export const icon = style({ display: 'flex', paddingTop: space[3] });

export const words = style({
  display: 'grid',
  gap: space[1],
  paddingBlock: space[3],
  color: color.text,
  overflowWrap: 'anywhere',
});

/** A full touch target that takes only a line's room. */
export const toggle = style({
  justifySelf: 'start',
  minHeight: vars.size.touch,
  marginBlock: `calc(-1 * ${space[2]})`,
  color: color.brand,
  fontWeight: vars.weight.strong,
  ':hover': { textDecoration: 'underline' },
});
