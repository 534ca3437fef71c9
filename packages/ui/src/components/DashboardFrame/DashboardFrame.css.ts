import { globalStyle, style } from '@vanilla-extract/css';
import { container } from '../../primitives/Container/Container.css';
import { hairline, onDesktop, onHover } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const frame = style(
  onDesktop({
    display: 'grid',
    gridTemplateColumns: '264px minmax(0, 1fr)',
    alignItems: 'start',
    gap: space[2],
    maxWidth: `calc(${vars.size.page} + 2 * ${space[4]})`,
    marginInline: 'auto',
    paddingLeft: space[4],
  }),
);

export const menu = style([
  { display: 'none' },
  onDesktop({
    position: 'sticky',
    top: 89,
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: space[3],
    maxHeight: `calc(100vh - 89px - ${space[4]})`,
    overflowY: 'auto',
    marginBlock: `${space[4]} ${space[8]}`,
    padding: space[2],
    border: hairline,
    borderRadius: vars.radius.large,
    background: color.surface,
  }),
]);

export const identity = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[3],
  height: 60,
  paddingInline: space[2],
});

export const name = style({ display: 'grid', justifyItems: 'start', minWidth: 0 });

export const wallet = style({ display: 'flex', flexWrap: 'wrap', gap: space[2] });

export const figure = style([
  {
    display: 'grid',
    flex: 'auto',
    padding: `${space[2]} ${space[3]}`,
    borderRadius: vars.radius.medium,
    background: color.sunken,
    fontWeight: vars.weight.strong,
    whiteSpace: 'nowrap',
    ':first-child': { minWidth: '55%' },
  },
  onHover({ background: color.brandSoft }),
]);

export const figureLabel = style({
  color: color.muted,
  fontSize: vars.fontSize.small,
  fontWeight: vars.weight.regular,
});

export const groupTitle = style({
  padding: `0 ${space[3]} ${space[1]}`,
  color: color.muted,
  fontSize: vars.fontSize.small,
  fontWeight: vars.weight.strong,
});

export const link = style([
  {
    display: 'flex',
    alignItems: 'center',
    gap: space[3],
    minHeight: 40,
    paddingInline: space[3],
    borderRadius: vars.radius.medium,
    fontSize: vars.fontSize.compact,
    selectors: {
      '&[aria-current]': {
        background: color.brandSoft,
        color: color.brand,
        fontWeight: vars.weight.strong,
      },
    },
  },
  onHover({ background: color.sunken }),
]);

export const count = style({
  marginLeft: 'auto',
  color: color.brand,
  fontSize: vars.fontSize.small,
  fontWeight: vars.weight.strong,
});

export const content = style({ minWidth: 0 });

// Beside the menu, a narrow screen starts at the menu instead of floating in the middle.
for (const width of Object.values(container)) {
  globalStyle(`${content} ${width}`, onDesktop({ marginLeft: 0 }));
}

export const notices = style({
  padding: `${space[4]} ${space[4]} 0`,
  ':empty': { display: 'none' },
});
