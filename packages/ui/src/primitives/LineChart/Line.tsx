import { area } from 'd3-shape';
import { bandCentre, type ValueAxis } from '../Chart/axes';
import * as marks from '../Chart/marks.css';
import { seriesLook } from '../Chart/seriesLook';

/** With more points than this, markers would crowd the line. */
const MOST_MARKERS = 12;

interface LineProps {
  values: readonly (number | null)[];
  position: number;
  y: ValueAxis['y'];
  cursor: number;
  shaded: boolean;
}

export function Line({ values, position, y, cursor, shaded }: LineProps) {
  const look = seriesLook(position);
  const x = (index: number) => bandCentre(index, values.length);
  const shape = area<number | null>()
    .defined((value) => value !== null)
    .x((_, index) => x(index))
    .y0(Math.max(0, Math.min(y(0), 100)))
    .y1((value) => y(value ?? 0));

  // A point between two gaps has no line, so only its marker shows it.
  const isAlone = (index: number) => (values[index - 1] ?? values[index + 1] ?? null) === null;
  const marked = [...values.entries()].filter(
    ([index]) => values.length <= MOST_MARKERS || index === cursor || isAlone(index),
  );

  return (
    <g className={look.className}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible" aria-hidden="true">
        {shaded && <path className={marks.area} d={shape(values) ?? undefined} />}
        <path
          className={marks.line}
          strokeDasharray={look.dash}
          d={shape.lineY1()(values) ?? undefined}
        />
      </svg>
      {marked.map(
        ([index, value]) =>
          value !== null && (
            <svg
              key={index}
              x={`${x(index)}%`}
              y={`${y(value)}%`}
              overflow="visible"
              aria-hidden="true"
            >
              <path
                className={marks.marker}
                d={look.marker}
                transform={index === cursor ? 'scale(1.4)' : undefined}
              />
            </svg>
          ),
      )}
    </g>
  );
}

export function LineSwatch({ position }: { position: number }) {
  const look = seriesLook(position);
  return (
    <g className={look.className}>
      <path className={marks.line} strokeDasharray={look.dash} d="M1 7h26" />
      <path className={marks.marker} d={look.marker} transform="translate(14 7)" />
    </g>
  );
}
