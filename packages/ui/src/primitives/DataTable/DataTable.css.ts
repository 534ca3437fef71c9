import { style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { hairline, onDesktop, onMobile, visuallyHiddenRule } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const root = style({ position: 'relative', minWidth: 0, fontSize: vars.fontSize.compact });

export const frame = style(
  onDesktop({
    position: 'relative',
    overflowX: 'auto',
    border: hairline,
    borderRadius: vars.radius.large,
    background: color.surface,
  }),
);

export const table = style([
  { width: '100%', borderCollapse: 'collapse' },
  onMobile({ display: 'block' }),
]);

export const head = style(onMobile({ display: 'block' }));

export const body = style(
  onMobile({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space[3] }),
);

/** Above the cards, only the headers that can be pressed stay in view. */
export const headerRow = style(
  onMobile({
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    columnGap: space[3],
    selectors: { '&:has(input, button)': { paddingBottom: space[1] } },
  }),
);

const inset = onDesktop({ height: vars.size.touch, paddingInline: space[4] });

export const header = recipe({
  base: {
    padding: 0,
    color: color.muted,
    fontSize: vars.fontSize.small,
    fontWeight: vars.weight.strong,
    textAlign: 'start',
    whiteSpace: 'nowrap',
  },
  variants: {
    kind: {
      tick: onMobile({ marginRight: 'auto' }),
      sortable: inset,
      plain: [inset, onMobile(visuallyHiddenRule)],
    },
    numeric: { true: { textAlign: 'end' } },
  },
});
