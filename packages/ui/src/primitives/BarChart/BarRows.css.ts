import { style } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { space } = vars;

export const rows = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: `${space[2]} ${space[3]}`,
  marginTop: space[3],
});

export const group = style({
  display: 'grid',
  gridColumn: '1 / -1',
  gridTemplateColumns: 'subgrid',
});

export const name = style({ gridColumn: '1 / -1' });

export const row = style([
  group,
  { position: 'relative', alignItems: 'center', fontWeight: vars.weight.strong, textAlign: 'end' },
]);

export const bar = style({ width: '100%', height: space[3], overflow: 'visible' });
