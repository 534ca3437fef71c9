import { type ReactNode, useId } from 'react';
import { ErrorState } from '../ErrorState/ErrorState';
import { Skeleton } from '../Skeleton/Skeleton';
import { Text } from '../Text/Text';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden';
import * as styles from './Chart.css';
import { ChartTable } from './ChartTable';
import { type ChartData, type ChartProps, knownValues, summarize } from './chartData';

interface ChartFrameProps extends ChartProps {
  children: (data: ChartData) => ReactNode;
}

/** The states and the text alternative that every chart has. */
export function ChartFrame(props: ChartFrameProps) {
  const { label, data, unit = 'number', emptyText = 'Chưa có số liệu.' } = props;
  const summaryId = useId();

  if (data.status === 'error') {
    return (
      <ErrorState title="Không tải được biểu đồ" failure={data.failure} onRetry={data.retry} />
    );
  }

  if (data.status === 'loading') {
    return (
      <div className={styles.placeholder}>
        <Skeleton shape="fill" />
        <VisuallyHidden role="status">Đang tải biểu đồ</VisuallyHidden>
      </div>
    );
  }

  if (data.data.labels.length === 0 || knownValues(data.data.series).length === 0) {
    return (
      <div className={styles.empty}>
        <Text tone="muted">{emptyText}</Text>
      </div>
    );
  }

  return (
    <figure className={styles.figure} aria-label={label} aria-describedby={summaryId}>
      {props.children(data.data)}
      <details>
        <summary className={styles.toggle}>Xem bảng số liệu</summary>
        <Text id={summaryId} tone="muted">
          {summarize(data.data, unit)}
        </Text>
        <ChartTable label={label} labelsHeader={props.labelsHeader} data={data.data} unit={unit} />
      </details>
    </figure>
  );
}
