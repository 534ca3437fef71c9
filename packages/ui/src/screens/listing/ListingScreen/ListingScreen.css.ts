import { style, styleVariants } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { hairline, onDesktop, onMobile, visuallyHiddenRule } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const page = style([
  { position: 'relative' },
  onMobile({ background: color.surface }),
  onDesktop({
    maxWidth: `calc(${vars.size.page} + 2 * ${space[4]})`,
    marginInline: 'auto',
    paddingInline: space[4],
  }),
]);

export const toolbar = style([
  {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: space[2],
    minHeight: 52,
  },
  onMobile({ position: 'absolute', inset: `${space[2]} ${space[3]} auto`, zIndex: 1 }),
]);

export const tool = style([
  { display: 'flex', borderRadius: vars.radius.full },
  onMobile({ background: color.surface, boxShadow: `0 1px 6px ${color.shadow}` }),
]);

export const tools = style({ display: 'flex', gap: space[2] });

const columns = style(
  onDesktop({
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 420px',
    gridTemplateRows: 'auto 1fr',
    alignItems: 'start',
    gap: `${space[4]} ${space[6]}`,
  }),
);

// Without photos, the summary takes their place and the seller stands alone at the side.
export const layout = styleVariants({
  photos: [columns, onDesktop({ gridTemplateAreas: '"media side" "details side"' })],
  text: [columns, onDesktop({ gridTemplateAreas: '"summary seller" "details seller"' })],
});

export const gallery = style({ gridArea: 'media' });

export const noPhoto = style([{ height: 148 }, onDesktop({ display: 'none' })]);

// Keeps the phone in reach while the text is read, where the window is tall enough to hold it.
const following = style({
  '@media': { [`${media.desktop} and (min-height: 720px)`]: { position: 'sticky', top: 88 } },
});

export const side = style([
  following,
  onDesktop({
    gridArea: 'side',
    display: 'flex',
    flexDirection: 'column',
    gap: space[4],
    selectors: { [`${layout.text} &`]: { display: 'contents' } },
  }),
]);

/** A card on a desktop; on a phone, a part of one sheet. */
const panel = style([
  { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space[3] },
  onMobile({ marginInline: space[4], paddingBlock: space[4] }),
  onDesktop({
    padding: space[5],
    border: hairline,
    borderRadius: vars.radius.large,
    background: color.surface,
  }),
]);

export const block = style([panel, onMobile({ borderTop: hairline })]);

export const summary = style([panel, { gridArea: 'summary' }]);

export const seller = style([block, following, { gridArea: 'seller' }]);

export const details = style([
  { gridArea: 'details' },
  onDesktop({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: space[4] }),
]);

export const title = style([
  {
    fontSize: vars.fontSize.large,
    fontWeight: vars.weight.strong,
    lineHeight: vars.lineHeight.tight,
  },
  onDesktop({ fontSize: vars.fontSize.title }),
]);

export const priceLine = style({
  fontSize: vars.fontSize.display,
  lineHeight: vars.lineHeight.tight,
});

export const fact = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  gap: space[2],
  color: color.muted,
  fontSize: vars.fontSize.compact,
  textWrap: 'pretty',
});

export const notice = style({ paddingTop: space[12] });

export const mainAction = style({ flex: 1 });

/** What stands before an expired listing. On a phone, the toolbar floats over its top. */
export const lead = style([
  {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: space[3],
    paddingBottom: space[4],
  },
  onMobile({ padding: `68px ${space[4]} ${space[3]}`, background: color.page }),
]);

export const person = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr) auto',
  alignItems: 'center',
  gap: space[3],
  borderRadius: vars.radius.medium,
});

/** The narrowest phones have room for the number and an icon only. */
export const secondLabel = style({ '@media': { '(max-width: 374px)': visuallyHiddenRule } });

export const logo = style({
  display: 'grid',
  placeItems: 'center',
  width: 44,
  height: 44,
  borderRadius: vars.radius.medium,
  background: color.sunken,
  color: color.muted,
  objectFit: 'cover',
});
