import { vars } from '@chophien/ui';
import type { ElkLabel } from 'elkjs';
import { useId } from 'react';
import { type Arrow, TEXT } from './graph';

const { color } = vars;

function pointsOf({ sections = [], leadsBack }: Arrow): string {
  const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
    startPoint,
    ...bendPoints,
    endPoint,
  ]);
  return (leadsBack ? points.toReversed() : points).map(({ x, y }) => `${x},${y}`).join(' ');
}

function Label({ text = '', x = 0, y = 0, width = 0, height }: ElkLabel) {
  return (
    <>
      <rect {...{ x, y, width, height }} rx={4} fill={color.surface} />
      {text.split('\n').map((line, index) => (
        <text
          key={line}
          x={x + width / 2}
          y={y + (index + 0.5) * TEXT.line}
          fill={/ failed\b/.test(line) ? color.critical : color.text}
          textAnchor="middle"
          dominantBaseline="central"
        >
          {line}
        </text>
      ))}
    </>
  );
}

export function Arrows({ arrows }: { arrows: Arrow[] }) {
  const head = useId();

  return (
    <>
      <marker
        id={head}
        viewBox="0 0 8 8"
        refX={8}
        refY={4}
        markerWidth={7}
        markerHeight={7}
        orient="auto"
      >
        <path d="M0 0 8 4 0 8z" fill={color.muted} />
      </marker>
      <g fill="none" stroke={color.muted} strokeWidth={1.25} strokeLinejoin="round">
        {arrows.map((arrow) => (
          <polyline key={arrow.id} points={pointsOf(arrow)} markerEnd={`url(#${head})`} />
        ))}
      </g>
      {arrows.map(({ id, labels: [label] = [] }) => label && <Label key={id} {...label} />)}
    </>
  );
}
