import { style } from '@vanilla-extract/css';
import { box } from '../../../primitives/Field/control.css';
import { centered, ellipsis, onDesktop } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, size, space } = vars;

/** Clear of the header, which stays at the top. */
export const anchor = style({ scrollMarginTop: 88 });

export const layout = style([
  {
    display: 'grid',
    gridTemplate: '"chooser" "chart" "figure" "notes" / minmax(0, 1fr)',
    gap: space[2],
  },
  onDesktop({
    gridTemplate: '"chooser chart" "figure notes" / 280px minmax(0, 1fr)',
    columnGap: space[8],
  }),
]);

export const chart = style({ gridArea: 'chart' });

export const figure = style({ gridArea: 'figure' });

export const notes = style({ gridArea: 'notes' });

export const chooser = style({
  gridArea: 'chooser',
  display: 'grid',
  alignContent: 'start',
  marginBottom: space[2],
  gridTemplateColumns: 'repeat(auto-fit, minmax(200px, 1fr))',
  gap: space[3],
});

export const select = style([
  box,
  {
    ...ellipsis,
    paddingInline: `${space[3]} ${size.touch}`,
    color: color.text,
    fontFamily: 'inherit',
    appearance: 'none',
    cursor: 'pointer',
  },
]);

export const arrow = style({
  ...centered,
  position: 'absolute',
  right: 0,
  bottom: 1,
  width: size.touch,
  height: size.touch,
  color: color.muted,
  pointerEvents: 'none',
});
