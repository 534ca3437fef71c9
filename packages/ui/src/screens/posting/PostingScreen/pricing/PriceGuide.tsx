import { formatMeasured, readTypedNumbers, type UsualPrice } from '@chophien/domain';
import { Alert } from '../../../../primitives/Alert/Alert';
import { Text } from '../../../../primitives/Text/Text';
import type { StepProps } from '../props';

/** A total worked out from a price per m² is only a rough figure. */
const roughly = (amount: number) => Math.round(Number(amount.toPrecision(2)));

function rangeForArea(guide: UsualPrice, area: number): string {
  const whole = { ...guide, measure: 'price' as const };
  const range = formatMeasured(whole, roughly(guide.low * area), roughly(guide.high * area));
  return guide.measure === 'rent_per_m2' ? `${range}/tháng` : range;
}

export function PriceGuide({ guide, values, config }: StepProps & { guide: UsualPrice }) {
  const { low, median, high, count, basis, measure } = guide;
  const { area } = readTypedNumbers(values, config).attributes;

  return (
    <Alert tone="info">
      <Text weight="strong">
        Tin tương tự thường {measure === 'salary' ? 'trả' : 'rao'}{' '}
        {formatMeasured(guide, low, high)}
      </Text>
      {area !== undefined && measure.endsWith('m2') && (
        <Text size="compact">Với diện tích của bạn là khoảng {rangeForArea(guide, area)}.</Text>
      )}
      <Text size="small">
        Mức giữa là {formatMeasured(guide, median)}, theo {count} tin đang đăng: {basis}.
      </Text>
    </Alert>
  );
}
