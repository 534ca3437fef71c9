import { style, styleVariants } from '@vanilla-extract/css';
import { ellipsis, hairline, onDesktop, onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space, fontSize } = vars;

const surface = style([
  {
    position: 'relative',
    isolation: 'isolate',
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr)',
    gap: space[3],
    height: '100%',
    padding: space[3],
    border: hairline,
    borderRadius: vars.radius.large,
    background: color.surface,
    color: color.muted,
    fontSize: fontSize.small,
    lineHeight: vars.lineHeight.tight,
    transition: `box-shadow ${vars.motion.quick}`,
  },
  onHover({ boxShadow: `0 4px 16px ${color.shadow}` }),
]);

export const card = styleVariants({
  row: [surface, onDesktop({ gap: space[4], padding: space[4], fontSize: fontSize.compact })],
  tile: [surface],
});

export const logo = style([
  {
    display: 'grid',
    placeItems: 'center',
    width: 56,
    height: 56,
    border: hairline,
    borderRadius: vars.radius.medium,
    background: color.sunken,
    objectFit: 'cover',
  },
  onDesktop({ selectors: { [`${card.row} &`]: { width: 88, height: 88 } } }),
]);

export const body = style({ display: 'flex', flexDirection: 'column', gap: 6 });

export const line = style(ellipsis);

export const facts = style({ display: 'flex', flexWrap: 'wrap', gap: space[1] });

export const footer = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  marginTop: 'auto',
  paddingRight: space[6],
  fontSize: fontSize.small,
});

export const time = style({ flexShrink: 0 });
