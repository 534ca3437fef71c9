import { style } from '@vanilla-extract/css';
import { ellipsis, onHover } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

export const trail = style({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: vars.space[1],
  color: vars.color.muted,
  fontSize: vars.fontSize.small,
});

export const step = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space[1],
  minWidth: 0,
});

export const link = style([
  { paddingBlock: 2 },
  onHover({ color: vars.color.brand, textDecoration: 'underline' }),
]);

export const current = style({ ...ellipsis, maxWidth: 320 });
