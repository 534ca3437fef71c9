import { style, styleVariants } from '@vanilla-extract/css';
import { vars } from '../../theme/vars.css';

const { color } = vars;

export const tone = styleVariants(
  { first: color.brand, second: color.price, third: color.info, fourth: color.caution },
  (value) => ({ color: value }),
);

export const line = style({
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 2,
  strokeLinecap: 'round',
  strokeLinejoin: 'round',
  vectorEffect: 'non-scaling-stroke',
});

export const area = style({ fill: 'currentColor', opacity: 0.12 });

export const marker = style({ fill: 'currentColor', stroke: color.surface });

export const gridLine = style({ stroke: color.hairline, shapeRendering: 'crispEdges' });

export const zeroLine = style({ stroke: color.fieldBorder, shapeRendering: 'crispEdges' });
