import { style } from '@vanilla-extract/css';
import { pinnedSpace } from '../../theme/pinned.css';
import { onDesktop, onHover, onMobile, visuallyHiddenRule } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space, size } = vars;

export const tick = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  minHeight: size.touch,
  paddingInline: space[3],
  cursor: 'pointer',
});

export const tickLabel = style([onDesktop(visuallyHiddenRule), onMobile({ color: color.text })]);

export const sortButton = style([
  {
    display: 'inline-flex',
    alignItems: 'center',
    gap: space[1],
    minHeight: size.touch,
    borderRadius: vars.radius.small,
    outlineOffset: -2,
    selectors: { '[aria-sort] > &': { color: color.brand } },
  },
  onHover({ color: color.text }),
]);

export const bulkBar = style({
  position: 'sticky',
  bottom: `calc(${pinnedSpace} + ${space[3]})`,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space[2],
  marginTop: space[3],
  padding: `${space[2]} ${space[2]} ${space[2]} ${space[4]}`,
  border: `1px solid ${color.brand}`,
  borderRadius: vars.radius.large,
  background: color.surface,
  boxShadow: `0 8px 24px ${color.shadow}`,
});
