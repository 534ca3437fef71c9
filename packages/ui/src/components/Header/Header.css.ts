import { style, styleVariants } from '@vanilla-extract/css';
import { link as row } from '../../primitives/LinkList/LinkList.css';
import { centered, ellipsis, hairline, onDesktop, onHover, onMobile } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

// One above the layer of the page's own dropdowns and bars.
const base = style([
  {
    position: 'sticky',
    top: 0,
    zIndex: `calc(${vars.layer.sticky} + 1)`,
    background: color.surface,
  },
  onDesktop({ borderBottom: hairline }),
]);

export const header = styleVariants({
  home: [base, onMobile({ position: 'static' })],
  search: [base],
  title: [base, { borderBottom: hairline }],
});

export const bar = style([
  {
    position: 'relative',
    display: 'flex',
    alignItems: 'center',
    gap: space[1],
    paddingBlock: space[2],
  },
  onMobile({ selectors: { [`${header.home} &`]: { flexWrap: 'wrap' } } }),
  onDesktop({ gap: space[3], height: 72 }),
]);

export const back = style([
  { marginLeft: `calc(-1 * ${space[3]})` },
  onDesktop({ display: 'none' }),
]);

export const logo = style([
  { display: 'flex' },
  onMobile({ selectors: { [`${header.search} &`]: { display: 'none' } } }),
]);

export const search = style([
  { flex: 1, minWidth: 0 },
  onMobile({
    selectors: {
      [`${header.home} &`]: { flexBasis: '100%', order: 1 },
      [`${header.title} &`]: { display: 'none' },
    },
  }),
]);

export const wide = style([{ display: 'none' }, onDesktop({ display: 'contents' })]);

// On a phone the bell ends the logo's line, and gives way to the search of a result page.
export const icons = style([
  { display: 'flex' },
  onMobile({
    marginInline: `auto calc(-1 * ${space[2]})`,
    selectors: { [`${header.search} &`]: { display: 'none' } },
  }),
]);

export const link = style([
  {
    ...centered,
    minWidth: vars.size.touch,
    height: vars.size.touch,
    paddingInline: space[2],
    borderRadius: vars.radius.medium,
    fontSize: vars.fontSize.compact,
    fontWeight: vars.weight.strong,
  },
  onHover({ background: color.sunken }),
]);

// As wide for a guest as for a user, so that nothing moves once the session is known.
export const account = style({ display: 'grid', gridTemplateColumns: '124px' });

export const accountName = style({ ...ellipsis, fontWeight: vars.weight.strong });

export const identity = style({
  display: 'grid',
  justifyItems: 'start',
  gap: space[1],
  width: 240,
  marginBottom: space[2],
  padding: `${space[2]} ${space[3]} ${space[3]}`,
  borderBottom: hairline,
});

export const action = style([row({ size: 'compact' }), { width: '100%' }]);
