import {
  formatExactPrice,
  MIN_DEPOSIT,
  type PaymentMethod,
  type PaymentProvider,
  type Remote,
} from '@chophien/domain';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Text } from '../../../primitives/Text/Text';
import { PaymentMethods } from '../../payment/PaymentMethods/PaymentMethods';

interface TopUpChoiceProps {
  shortfall: number;
  methods: Remote<readonly PaymentMethod[]>;
  value: PaymentProvider | null;
  onChange: (provider: PaymentProvider) => void;
}

export function TopUpChoice({ shortfall, methods, value, onChange }: TopUpChoiceProps) {
  if (methods.status === 'loading') return <Skeleton shape="control" />;
  if (methods.status === 'error') {
    const { failure, retry } = methods;
    return (
      <ErrorState level={3} title="Không tải được các cách nạp" failure={failure} onRetry={retry} />
    );
  }

  return (
    <>
      {shortfall < MIN_DEPOSIT && (
        <Text size="compact" tone="muted">
          {`Bạn chỉ thiếu ${formatExactPrice(shortfall)}, nhưng mỗi lần nạp ít nhất ${formatExactPrice(MIN_DEPOSIT)}. Phần dư vẫn ở trong ví.`}
        </Text>
      )}
      <PaymentMethods methods={methods.data} value={value} onChange={onChange} />
    </>
  );
}
