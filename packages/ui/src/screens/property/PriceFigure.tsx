import { type Deal, formatMonth, formatUnitPrice, type PriceTrend } from '@chophien/domain';
import { Text } from '../../primitives/Text/Text';
import * as styles from './PriceFigure.css';
import { changeInWords } from './priceWords';

/** The latest price of a chart, and how it has moved. */
export function PriceFigure({ trend, deal }: { trend: PriceTrend; deal: Deal }) {
  const { figure, unit } = formatUnitPrice(trend.latest.median, deal);
  const change = changeInWords(trend);

  return (
    <div>
      <p>
        <strong className={styles.figure}>{figure}</strong> {unit}
      </p>
      <Text size="small" tone="muted">
        {`Trung vị ${formatMonth(trend.latest.month)}`}
      </Text>
      {change && (
        <Text size="small" tone="muted">
          {change}
        </Text>
      )}
    </div>
  );
}
