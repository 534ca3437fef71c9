import { vars } from '@chophien/ui';
import { type ChartNode, TEXT } from './graph';

const { color } = vars;

const LOOKS = {
  state: { fill: color.brandSoft, stroke: color.brand },
  parent: { fill: color.page, stroke: color.fieldBorder },
  any: { fill: color.surface, stroke: color.fieldBorder, strokeDasharray: '4 3' },
  start: { fill: color.text },
};

const TITLE_COLORS = {
  state: color.brand,
  parent: color.text,
  any: color.muted,
  start: color.text,
};

export function StateBox({ node }: { node: ChartNode }) {
  const { kind, title, notes, x = 0, y = 0, width, height } = node;
  const left = x + TEXT.padding;
  const middleOf = (line: number) => y + TEXT.padding + (line + 0.5) * TEXT.line;

  return (
    <>
      <rect {...{ x, y, width, height }} rx={8} {...LOOKS[kind]} />
      <text
        x={left}
        y={middleOf(0)}
        fill={TITLE_COLORS[kind]}
        fontSize={TEXT.titleSize}
        fontWeight={700}
        dominantBaseline="central"
      >
        {title}
      </text>
      {notes.map((note, index) => (
        <text
          key={note}
          x={left}
          y={middleOf(index + 1)}
          fill={color.muted}
          dominantBaseline="central"
        >
          {note}
        </text>
      ))}
    </>
  );
}
