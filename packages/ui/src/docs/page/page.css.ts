import { globalStyle, style } from '@vanilla-extract/css';
import { hairline } from '../../theme/rules';
import { vars } from '../../theme/vars.css';

const { color, space } = vars;

export const docs = style({});

globalStyle(`${docs} :is(p, li):not(.sb-unstyled *)`, { maxWidth: '80ch' });
globalStyle(`${docs} ul:not(.sb-unstyled *)`, { listStyle: 'disc' });
globalStyle(`${docs} ol:not(.sb-unstyled *)`, { listStyle: 'decimal' });
globalStyle(`${docs} h2:not(.sb-unstyled *)`, {
  marginTop: space[8],
  fontWeight: vars.weight.strong,
});
globalStyle(`${docs} h3:not(.sb-unstyled *)`, { marginTop: space[6] });
globalStyle(`${docs} table:not(.sb-unstyled, .sb-unstyled *)`, { width: '100%' });
globalStyle(`${docs} :is(th, td):not(.sb-unstyled *)`, {
  borderWidth: '0 0 1px',
  padding: `${space[2]} ${space[4]} ${space[2]} 0`,
  background: color.surface,
  textAlign: 'start',
});
globalStyle(`${docs} tr:not(.sb-unstyled *)`, { borderTop: 0 });

// Containment makes an example the box that its fixed parts are pinned to.
globalStyle(`${docs} .docs-story`, { contain: 'layout', background: color.page });

export const advice = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(260px, 1fr))',
  columnGap: space[8],
});

export const stage = style({
  marginBlock: `${space[4]} ${space[2]}`,
  overflow: 'hidden',
  border: hairline,
  borderRadius: vars.radius.small,
  background: color.sunken,
});

export const frame = style({
  display: 'block',
  marginInline: 'auto',
  border: 0,
  boxShadow: `0 0 0 1px ${color.hairline}`,
});

export const props = style({ tableLayout: 'fixed' });

globalStyle(`${props} th:first-child`, { width: '20%' });
globalStyle(`${props} th:last-child`, { width: '32%' });
globalStyle(`${props} td`, { verticalAlign: 'top' });
globalStyle(`${props} td > span`, { fontSize: vars.fontSize.compact });

export const note = style({
  display: 'block',
  color: color.muted,
  fontSize: vars.fontSize.caption,
});

export const type = style({ color: color.brand, fontSize: vars.fontSize.small });
