import { style, styleVariants } from '@vanilla-extract/css';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const body = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space[3],
  overflowWrap: 'anywhere',
  whiteSpace: 'pre-line',
});

export const heading = style({ selectors: { '&:not(:first-child)': { marginTop: space[3] } } });

export const list = styleVariants({ ul: 'disc', ol: 'decimal' }, (listStyle) => ({
  display: 'grid',
  gap: space[2],
  paddingLeft: space[6],
  listStyle,
}));

export const quote = style({
  margin: 0,
  padding: `${space[3]} ${space[4]}`,
  borderRadius: vars.radius.medium,
  background: color.brandSoft,
});

export const strong = style({ fontWeight: vars.weight.strong });
