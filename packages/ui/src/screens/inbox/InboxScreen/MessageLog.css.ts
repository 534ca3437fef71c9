import { style } from '@vanilla-extract/css';
import { recipe } from '@vanilla-extract/recipes';
import { vars } from '../../../theme/vars.css';

const { color, space, radius } = vars;

// Reversed, it scrolls from the bottom, and stays there as messages or the keyboard come and go.
export const log = style({
  position: 'relative',
  display: 'flex',
  flexDirection: 'column-reverse',
  flex: 1,
  minHeight: 0,
  padding: space[3],
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  outlineOffset: -2,
});

export const note = style({
  paddingBlock: space[2],
  color: color.muted,
  fontSize: vars.fontSize.small,
  textAlign: 'center',
});

export const message = recipe({
  base: { display: 'flex', flexDirection: 'column', gap: space[1], marginTop: space[2] },
  variants: { mine: { true: { alignItems: 'flex-end' }, false: { alignItems: 'flex-start' } } },
});

const WIDEST = 'min(85%, 440px)';

export const bubble = recipe({
  base: {
    maxWidth: WIDEST,
    padding: `${space[2]} ${space[3]}`,
    borderRadius: radius.large,
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
  variants: {
    look: {
      theirs: { borderBottomLeftRadius: radius.small, background: color.sunken },
      mine: {
        borderBottomRightRadius: radius.small,
        background: color.brand,
        color: color.onBrand,
      },
      waiting: { borderBottomRightRadius: radius.small, background: color.brandSoft },
      refused: { borderBottomRightRadius: radius.small, background: color.criticalSoft },
    },
  },
});

export const time = style({
  float: 'right',
  margin: `6px 0 0 ${space[2]}`,
  fontSize: vars.fontSize.caption,
  lineHeight: vars.lineHeight.tight,
  opacity: 0.85,
});

export const status = style({
  display: 'flex',
  alignItems: 'center',
  gap: space[1],
  color: color.muted,
  fontSize: vars.fontSize.caption,
});

export const warning = style({
  display: 'grid',
  gridTemplateColumns: 'auto 1fr',
  gap: space[2],
  maxWidth: WIDEST,
  padding: `${space[2]} ${space[3]}`,
  borderRadius: radius.medium,
  background: color.cautionSoft,
  color: color.caution,
  fontSize: vars.fontSize.small,
});
