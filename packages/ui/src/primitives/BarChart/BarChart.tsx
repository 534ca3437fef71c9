import { ChartFrame } from '../Chart/ChartFrame';
import type { ChartProps } from '../Chart/chartData';
import { Plot } from '../Chart/Plot';
import { BarSwatch } from './BarFill';
import { BarRows } from './BarRows';
import { UprightBars } from './UprightBars';

export interface BarChartProps extends ChartProps {
  /** Lays the bars down, each under its full name: for districts, members or categories. */
  horizontal?: boolean;
}

export function BarChart({ horizontal, ...chart }: BarChartProps) {
  return (
    <ChartFrame {...chart}>
      {(data) =>
        horizontal ? (
          <BarRows data={data} unit={chart.unit} />
        ) : (
          <Plot {...chart} data={data} fromZero swatch={BarSwatch}>
            {(y) => <UprightBars data={data} y={y} />}
          </Plot>
        )
      }
    </ChartFrame>
  );
}
