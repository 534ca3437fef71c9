import { style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { centered, ellipsis, hairline, onHover } from '../../../theme/rules';
import { vars } from '../../../theme/vars.css';

const { color, space } = vars;

export const scroller = style({ position: 'relative', flex: 1, minHeight: 0, overflowY: 'auto' });

export const item = style({ selectors: { '& + &': { borderTop: hairline } } });

export const row = style([
  {
    display: 'flex',
    alignItems: 'center',
    gap: space[3],
    padding: space[3],
    cursor: 'pointer',
    outlineOffset: -2,
    selectors: { '&[aria-current], &:has(:checked)': { background: color.brandSoft } },
  },
  onHover({ background: color.sunken }),
]);

export const lead = style({ ...centered, flexShrink: 0, width: vars.size.touch });

export const line = style({ display: 'flex', alignItems: 'center', gap: space[2] });

export const name = style({ ...ellipsis, flex: 1, fontWeight: vars.weight.strong });

export const subject = style({
  ...ellipsis,
  display: 'block',
  color: color.muted,
  fontSize: vars.fontSize.small,
});

export const preview = recipe({
  base: { ...ellipsis, flex: 1, fontSize: vars.fontSize.compact },
  variants: {
    unread: { true: { fontWeight: vars.weight.strong }, false: { color: color.muted } },
  },
});

export const count = style({
  minWidth: space[5],
  paddingInline: space[1],
  borderRadius: vars.radius.full,
  background: color.brand,
  color: color.onBrand,
  fontSize: vars.fontSize.caption,
  fontWeight: vars.weight.strong,
  lineHeight: space[5],
  textAlign: 'center',
});

export const pages = style({ padding: space[2], ':empty': { display: 'none' } });
