import { globalStyle, style } from '@vanilla-extract/css';
import { hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const table = style({
  width: '100%',
  borderCollapse: 'collapse',
  fontSize: vars.fontSize.compact,
  fontVariantNumeric: 'tabular-nums',
});

globalStyle(`${table} :is(th, td)`, {
  padding: `${space[2]} 0 ${space[2]} ${space[2]}`,
  textAlign: 'end',
});
globalStyle(`${table} th:first-child`, { paddingLeft: 0, textAlign: 'start' });
globalStyle(`${table} thead`, { color: color.muted, fontSize: vars.fontSize.small });
globalStyle(`${table} tbody tr`, { borderTop: hairline });
globalStyle(`${table} [aria-current]`, { color: color.brand, fontWeight: vars.weight.strong });
