import { style } from '@vanilla-extract/css';
import { hairline, onDesktop } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const figures = style([
  { display: 'flex', flexWrap: 'wrap', gap: space[2] },
  onDesktop({ gap: space[3] }),
]);

export const tile = style([
  {
    flex: '1 1 40%',
    padding: space[3],
    border: hairline,
    borderRadius: vars.radius.medium,
    background: color.surface,
  },
  onDesktop({ flexBasis: 140, paddingInline: space[4] }),
]);

export const note = style({ color: color.muted, fontSize: vars.fontSize.small });

export const value = style([
  {
    fontSize: vars.fontSize.large,
    fontWeight: vars.weight.strong,
    whiteSpace: 'nowrap',
  },
  onDesktop({ fontSize: vars.fontSize.title }),
]);
