import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { hairline } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

const PLOT_HEIGHT = 180;
const WHOLE_HEIGHT = 332;
const WIDE = '(min-width: 520px)';

export const figure = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  width: '100%',
  fontSize: vars.fontSize.small,
});

export const placeholder = style({
  display: 'grid',
  height: WHOLE_HEIGHT,
  borderRadius: vars.radius.medium,
});

export const empty = style([
  placeholder,
  { placeItems: 'center', padding: space[4], background: color.sunken, textAlign: 'center' },
]);

export const legend = style({ display: 'flex', flexWrap: 'wrap', columnGap: space[5] });

export const legendName = style({
  minWidth: 112,
  display: 'flex',
  alignItems: 'center',
  gap: space[2],
});

export const swatch = style({ flexShrink: 0 });

export const reading = style({
  fontSize: vars.fontSize.large,
  fontVariantNumeric: 'tabular-nums',
  fontWeight: vars.weight.strong,
  whiteSpace: 'nowrap',
});

export const plot = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  columnGap: space[2],
  marginTop: space[4],
  color: color.muted,
  fontSize: vars.fontSize.caption,
});

export const ticks = style({
  display: 'flex',
  flexDirection: 'column-reverse',
  justifyContent: 'space-between',
  height: PLOT_HEIGHT,
  lineHeight: 0,
  textAlign: 'end',
  whiteSpace: 'nowrap',
});

export const canvas = style({
  containerType: 'inline-size',
  borderRadius: vars.radius.small,
  cursor: 'crosshair',
  touchAction: 'pan-y pinch-zoom',
  userSelect: 'none',
});

export const marks = style({ width: '100%', height: PLOT_HEIGHT, overflow: 'visible' });

export const cursor = style({
  fill: color.text,
  opacity: 0,
  selectors: { [`${canvas}:is(:hover, :focus) &`]: { opacity: 0.08 } },
});

const labelRow = style({
  width: '100%',
  height: space[6],
  overflow: 'visible',
  fill: 'currentColor',
});

export const labels = styleVariants({
  narrow: [labelRow, { '@container': { [WIDE]: { display: 'none' } } }],
  wide: [labelRow, { display: 'none', '@container': { [WIDE]: { display: 'block' } } }],
});

export const toggle = style({
  width: 'fit-content',
  borderRadius: vars.radius.small,
  color: color.brand,
  fontWeight: vars.weight.strong,
  lineHeight: vars.size.touch,
  outlineOffset: -2,
  cursor: 'pointer',
});

export const scroller = style({ maxHeight: 320, marginTop: space[2], overflow: 'auto' });

export const table = style({ width: '100%', borderCollapse: 'collapse' });

globalStyle(`${table} :is(th, td)`, {
  padding: space[2],
  borderBottom: hairline,
  textAlign: 'end',
});
globalStyle(`${table} td`, { whiteSpace: 'nowrap' });
globalStyle(`${table} th:first-child`, { paddingLeft: 0, textAlign: 'start' });
globalStyle(`${table} tbody th`, { fontWeight: vars.weight.regular });
globalStyle(`${table} thead th`, { position: 'sticky', top: 0, background: color.surface });
