import { formatNumber } from '@chophien/domain';
import { Alert } from '../../../primitives/Alert/Alert';

/** Explains a balance below zero, and shows nothing otherwise. */
export function PointsDebt({ points = 0 }: { points?: number }) {
  if (points >= 0) return null;
  return (
    <Alert tone="info">
      {`Bạn được hoàn tiền sau khi đã đổi điểm, nên đang âm ${formatNumber(-points)} điểm. Bạn vẫn giữ quà, và điểm của những lần mua sau sẽ bù vào.`}
    </Alert>
  );
}
