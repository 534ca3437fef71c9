import { type StyleRule, style, styleVariants } from '@vanilla-extract/css';
import { media } from '../../../theme/media';
import { vars } from '../../../theme/vars.css';

const { color, space, fontSize, radius } = vars;

export const figure = style({ display: 'grid', gap: space[3], margin: 0 });

export const scale = style({ width: '100%', height: 28, strokeLinecap: 'round' });

export const track = style({ stroke: color.hairline, strokeWidth: 8 });

export const usual = style({ stroke: color.brand, strokeWidth: 8 });

export const median = style({ stroke: color.text, strokeWidth: 2 });

export const own = style({ fill: color.price, stroke: color.surface, strokeWidth: 3 });

export const legend = style({
  display: 'grid',
  gap: space[1],
  fontSize: fontSize.compact,
  '@media': { [media.md]: { gridAutoFlow: 'column', gridAutoColumns: '1fr' } },
});

export const entry = style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  columnGap: space[3],
  '@media': { [media.md]: { flexDirection: 'column' } },
});

const keyed = (mark: StyleRule): StyleRule => ({
  display: 'flex',
  alignItems: 'center',
  gap: space[2],
  color: color.muted,
  '::before': { content: '""', borderRadius: radius.full, ...mark },
});

export const key = styleVariants({
  own: keyed({ width: 12, height: 12, marginInline: 2, background: color.price }),
  median: keyed({ width: 2, height: 14, marginInline: 7, background: color.text }),
  usual: keyed({ width: 16, height: 8, background: color.brand }),
});

export const caption = style({ color: color.muted, fontSize: fontSize.small });
