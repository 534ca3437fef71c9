import { style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { hairline, onDesktop, onMobile } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space, size } = vars;

// Marked at its edge: a tint would swallow the badges in it.
const TICKED = '&:has(> :first-child input:checked)';

export const row = style([
  onDesktop({
    height: 56,
    borderTop: hairline,
    selectors: { [TICKED]: { boxShadow: `inset 3px 0 0 ${color.brand}` } },
  }),
  onMobile({
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr) auto',
    padding: `${space[1]} ${space[4]} ${space[3]}`,
    border: hairline,
    borderRadius: vars.radius.large,
    background: color.surface,
    selectors: { [TICKED]: { borderColor: color.brand } },
  }),
]);

const inset = onDesktop({ padding: `${space[2]} ${space[4]}` });

export const title = style([
  { fontWeight: vars.weight.strong, textAlign: 'start', overflowWrap: 'anywhere' },
  inset,
  onDesktop({ minWidth: 200 }),
  onMobile({ gridArea: '1 / 2', padding: `${space[3]} 0 ${space[2]}` }),
]);

export const cell = recipe({
  base: [
    inset,
    onMobile({
      display: 'flex',
      gridColumn: '1 / -1',
      alignItems: 'baseline',
      justifyContent: 'space-between',
      gap: space[4],
      padding: `${space[1]} 0`,
      textAlign: 'end',
      overflowWrap: 'anywhere',
      '::before': { content: 'attr(data-label)', flexShrink: 0, color: color.muted },
      selectors: { '&:has(> :empty)': { display: 'none' } },
    }),
  ],
  variants: {
    numeric: {
      true: [
        { fontVariantNumeric: 'tabular-nums', textAlign: 'end' },
        onDesktop({ whiteSpace: 'nowrap' }),
      ],
    },
  },
});

export const awaited = style(onMobile({ alignSelf: 'center', width: '35%' }));

export const tickCell = style([
  { width: size.touch, padding: 0 },
  onMobile({ gridArea: '1 / 1', marginLeft: `calc(-1 * ${space[3]})` }),
]);

export const actionsCell = style([
  { width: size.touch, padding: 0 },
  onDesktop({ paddingRight: space[2] }),
  onMobile({ gridArea: '1 / 3', marginRight: `calc(-1 * ${space[3]})` }),
]);
