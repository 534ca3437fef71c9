import { style } from '@vanilla-extract/css';
import { hairline, onDesktop, onMobile } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const top = style([
  onMobile({ paddingBottom: space[2], borderBottom: hairline, background: color.surface }),
  onDesktop({ paddingTop: space[4] }),
]);

export const heading = style([
  { display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: space[3] },
  onDesktop({ marginBottom: space[1] }),
]);

export const save = style({ flexShrink: 0 });

export const title = style([
  {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 2,
    overflow: 'hidden',
    marginBlock: space[1],
    fontSize: vars.fontSize.field,
    fontWeight: vars.weight.strong,
  },
  onDesktop({ fontSize: vars.fontSize.display }),
]);

export const chipRun = style([
  { display: 'flex', flexShrink: 0, gap: space[2] },
  onDesktop({ flexWrap: 'wrap', maxWidth: '100%' }),
]);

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

export const featured = style({ marginTop: space[3] });

export const aside = style([
  { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space[4] },
  onDesktop({ paddingTop: space[3] }),
]);
