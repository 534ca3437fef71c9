import { style } from '@vanilla-extract/css';
import { hairline, onDesktop } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const columns = style([
  { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignItems: 'start', gap: space[5] },
  onDesktop({ gridTemplateColumns: '320px minmax(0, 1fr)', gap: space[6] }),
]);

export const about = style([
  {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: space[3],
    padding: space[4],
    border: hairline,
    borderRadius: vars.radius.large,
    background: color.surface,
    fontSize: vars.fontSize.compact,
  },
  onDesktop({ padding: space[5] }),
]);

export const fact = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[2],
  color: color.muted,
});
