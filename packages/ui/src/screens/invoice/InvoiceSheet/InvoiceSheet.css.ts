import { assignVars, globalStyle, style } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { PALETTES } from '../../../theme/palette';
import { hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const sheet = style({
  padding: space[4],
  border: hairline,
  borderRadius: vars.radius.large,
  background: color.surface,
  color: color.text,
  '@media': {
    [media.md]: { padding: space[6] },
    print: { vars: assignVars(color, PALETTES.light), padding: 0, border: 0 },
  },
});

// On paper there is only the sheet, whatever frames it on screen.
globalStyle(`body:has(${sheet}) :not(:has(${sheet}), ${sheet}, ${sheet} *)`, {
  '@media': { print: { display: 'none !important' } },
});
globalStyle(`:has(${sheet})`, {
  '@media': {
    print: {
      display: 'block !important',
      maxWidth: 'none !important',
      minHeight: '0 !important',
      padding: '0 !important',
      background: 'none !important',
      // A dark scheme would colour the paper itself.
      colorScheme: 'light !important',
    },
  },
});

export const table = style({
  width: '100%',
  borderCollapse: 'collapse',
  fontSize: vars.fontSize.compact,
});

globalStyle(`${table} :is(th, td)`, {
  paddingBlock: space[2],
  borderBottom: hairline,
  fontWeight: 'inherit',
  textAlign: 'start',
  verticalAlign: 'baseline',
});
globalStyle(`${table} thead`, { color: color.muted });
globalStyle(`${table} tr`, { breakInside: 'avoid' });
globalStyle(`${table} tr > :not(:first-child)`, {
  paddingInlineStart: space[4],
  textAlign: 'end',
  whiteSpace: 'nowrap',
});

export const wide = style({ display: 'none', '@media': { [media.sm]: { display: 'table-cell' } } });
export const narrow = style({ '@media': { [media.sm]: { display: 'none' } } });

export const sums = style({
  breakInside: 'avoid',
  '@media': { [media.sm]: { width: '22rem', marginInlineStart: 'auto' } },
});
