import { style } from '@vanilla-extract/css';
import { hairline, onDesktop, onMobile } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const top = style([
  onMobile({ paddingBottom: space[2], borderBottom: hairline, background: color.surface }),
  onDesktop({ paddingTop: space[4] }),
]);

export const title = style([
  {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 2,
    overflow: 'hidden',
    marginBottom: space[1],
    fontSize: vars.fontSize.field,
    fontWeight: vars.weight.bold,
  },
  onDesktop({ marginBlock: space[1], fontSize: vars.fontSize.display }),
]);

export const chips = style([
  { display: 'flex', gap: space[2], paddingBlock: space[1] },
  onMobile({
    overflowX: 'auto',
    marginInline: `calc(-1 * ${space[4]})`,
    paddingInline: space[4],
    scrollbarWidth: 'none',
  }),
  onDesktop({ flexWrap: 'wrap' }),
]);

export const guesses = style({ paddingBlock: space[1] });

export const correction = style({ marginBottom: space[2], overflowWrap: 'anywhere' });

export const columns = style([
  {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    alignItems: 'start',
    gap: space[6],
    paddingBottom: space[8],
  },
  onDesktop({ gridTemplateColumns: 'minmax(0, 1fr) 300px' }),
]);

export const toolbar = style({ display: 'flex', alignItems: 'center', paddingBlock: space[1] });

export const total = style({
  flex: 1,
  overflowWrap: 'normal',
  color: color.muted,
  fontSize: vars.fontSize.compact,
  lineHeight: vars.lineHeight.tight,
});

export const aside = style([{ display: 'grid', gap: space[4] }, onDesktop({ paddingTop: 52 })]);

export const group = style({
  padding: space[2],
  border: hairline,
  borderRadius: vars.radius.large,
  background: color.surface,
});

export const groupTitle = style({ padding: `${space[2]} ${space[3]} ${space[1]}` });

export const rest = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  minHeight: vars.size.touch,
  paddingInline: space[3],
  color: color.brand,
  fontSize: vars.fontSize.compact,
  fontWeight: vars.weight.strong,
  cursor: 'pointer',
  selectors: {
    '&::-webkit-details-marker': { display: 'none' },
    '[open] > &': { color: color.muted },
  },
});
