import { style } from '@vanilla-extract/css';
import { hairline } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

export const menu = style({
  padding: vars.space[1],
  border: hairline,
  borderRadius: vars.radius.large,
  background: vars.color.surface,
});

export const profile = style({
  display: 'grid',
  gridTemplateColumns: '64px minmax(0, 1fr)',
  alignItems: 'center',
  gap: vars.space[4],
  minHeight: 84,
});

export const portrait = style({ height: 64, borderRadius: vars.radius.full });

export const setting = style([menu, { display: 'grid', paddingInline: vars.space[2] }]);
