import { ChartFrame } from '../Chart/ChartFrame';
import type { ChartProps } from '../Chart/chartData';
import { Plot } from '../Chart/Plot';
import { Line, LineSwatch } from './Line';

export interface LineChartProps extends ChartProps {
  /** Turn it off for a level such as a price, whose changes a zero line would flatten. */
  fromZero?: boolean;
}

export function LineChart({ fromZero = true, ...chart }: LineChartProps) {
  return (
    <ChartFrame {...chart}>
      {(data) => (
        <Plot {...chart} data={data} fromZero={fromZero} swatch={LineSwatch}>
          {(y, cursor) =>
            data.series.map(({ name, values }, position) => (
              <Line
                key={name}
                values={data.labels.map((_, index) => values[index] ?? null)}
                position={position}
                y={y}
                cursor={cursor}
                shaded={data.series.length === 1}
              />
            ))
          }
        </Plot>
      )}
    </ChartFrame>
  );
}
