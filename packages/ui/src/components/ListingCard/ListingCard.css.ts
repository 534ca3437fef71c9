import { type StyleRule, style, styleVariants } from '@vanilla-extract/css';
import { media } from '../../theme/media';
import { ellipsis, hairline, onDesktop, onHover } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space, fontSize } = vars;

// Just short of two lines, or the tone marks of a cut line of capitals show under the second.
const TITLE_HEIGHT = 'calc(2lh - 2px)';

const surface = style([
  {
    position: 'relative',
    isolation: 'isolate',
    display: 'grid',
    height: '100%',
    border: hairline,
    borderRadius: vars.radius.large,
    background: color.surface,
    fontSize: fontSize.small,
    lineHeight: vars.lineHeight.tight,
    transition: `box-shadow ${vars.motion.quick}`,
  },
  onHover({ boxShadow: `0 4px 16px ${color.shadow}` }),
]);

export const card = styleVariants({
  row: [
    surface,
    { gridTemplateColumns: 'min(124px, 36%) minmax(0, 1fr)', gap: space[3], padding: 10 },
    onDesktop({ gridTemplateColumns: '224px minmax(0, 1fr)', gap: space[4], padding: space[3] }),
  ],
  grid: [surface, { gridTemplate: 'auto 1fr / minmax(0, 1fr)' }],
});

const inRow = (rule: StyleRule) => ({ selectors: { [`${card.row} &`]: rule } });
const inGrid = (rule: StyleRule) => ({ selectors: { [`${card.grid} &`]: rule } });
const inWideRow = (rule: StyleRule) => onDesktop(inRow(rule));

export const frame = style([
  { position: 'relative', overflow: 'hidden', background: color.sunken },
  inRow({ minHeight: 124, borderRadius: 10 }),
  inGrid({ aspectRatio: '4 / 3', borderRadius: '15px 15px 0 0' }),
  inWideRow({ minHeight: 168 }),
]);

export const photo = style({
  position: 'absolute',
  width: '100%',
  height: '100%',
  objectFit: 'cover',
});

export const faded = style({ filter: 'grayscale(1)', opacity: 0.6 });

export const marks = style({ position: 'absolute', inset: '6px 0 auto 6px' });

export const count = style({ position: 'absolute', right: 6, bottom: 6, display: 'flex' });

export const body = style([
  { display: 'flex', flexDirection: 'column', gap: 2, color: color.muted },
  inGrid({ padding: `10px ${space[3]}` }),
  inWideRow({ gap: 6, paddingTop: 2, fontSize: fontSize.compact }),
]);

export const title = style([
  {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 2,
    overflow: 'hidden',
    color: color.text,
    fontSize: fontSize.compact,
    fontWeight: vars.weight.strong,
    lineHeight: vars.lineHeight.normal,
    maxHeight: TITLE_HEIGHT,
  },
  inGrid({ minHeight: TITLE_HEIGHT }),
  inWideRow({ fontSize: fontSize.field }),
]);

export const link = style({
  outline: 'none',
  // The link covers the card, so that the heart can be its sibling and not its child.
  '::after': { content: '""', position: 'absolute', inset: -1, borderRadius: vars.radius.large },
  selectors: { '&:focus-visible::after': { outline: `2px solid ${color.brand}` } },
});

export const facts = style([
  { display: 'flex', flexDirection: 'column', gap: 2 },
  inWideRow({ flexDirection: 'row', alignItems: 'baseline', gap: space[3] }),
]);

export const price = style({ flexShrink: 0, fontSize: fontSize.field });

export const highlights = style([
  ellipsis,
  inWideRow({ color: color.text, fontWeight: vars.weight.strong }),
]);

export const perM2 = style([{ display: 'none', flexShrink: 0 }, inWideRow({ display: 'block' })]);

export const line = style(ellipsis);

export const place = style([
  { display: 'flex', alignItems: 'center', gap: space[1], marginTop: 'auto' },
  inWideRow({ marginTop: 0 }),
]);

export const footer = style([
  {
    display: 'flex',
    alignItems: 'center',
    gap: space[2],
    paddingRight: space[5],
    fontSize: fontSize.caption,
  },
  inWideRow({
    minHeight: 28,
    paddingRight: space[12],
    marginTop: 'auto',
    fontSize: fontSize.small,
  }),
]);

/** For what only a row on a desktop has room for. */
export const extra = style([{ display: 'none' }, inWideRow({ display: 'contents' })]);

export const heart = style({
  position: 'absolute',
  right: 0,
  bottom: -2,
  color: color.muted,
  '@media': { [media.desktop]: inRow({ right: space[1], bottom: space[1] }) },
});
