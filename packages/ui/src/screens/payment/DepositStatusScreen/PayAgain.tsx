import { type Deposit, dataOf, formatExactPrice, type PaymentProvider } from '@chophien/domain';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Form } from '../../../primitives/Form/Form';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { PaymentMethods } from '../PaymentMethods/PaymentMethods';
import type { DepositStatusScreenProps } from './props';

interface PayAgainProps
  extends Pick<DepositStatusScreenProps, 'methods' | 'busy' | 'failure' | 'onPay' | 'onCancel'> {
  deposit: Deposit;
}

export function PayAgain({ deposit, methods, busy, failure, onPay, onCancel }: PayAgainProps) {
  const [picked, setPicked] = useState<PaymentProvider>();
  const [isAskedFor, setAskedFor] = useState(false);

  const offered = dataOf(methods)?.map(({ provider }) => provider) ?? [];
  const provider = picked ?? offered.find((each) => each === deposit.provider) ?? offered[0];
  const isPending = deposit.status === 'pending';
  // Someone who may have paid is not invited to pay again.
  const isOpen = isAskedFor || !isPending || !deposit.provider;

  function pay() {
    if (provider) onPay(provider);
  }

  return (
    <Card>
      <Form failure={failure} onSubmit={pay}>
        {isPending && (
          <Inline gap={2}>
            {deposit.provider && (
              <Button
                variant="outline"
                expanded={isAskedFor}
                onPress={() => setAskedFor(!isAskedFor)}
              >
                {deposit.provider === 'vietqr' ? 'Chọn cách khác' : 'Tôi chưa thanh toán'}
              </Button>
            )}
            <Button variant="plain" busy={busy === 'cancel'} onPress={onCancel}>
              Hủy lệnh nạp
            </Button>
          </Inline>
        )}
        {isOpen && methods.status === 'loading' && <Skeleton shape="control" />}
        {isOpen && methods.status === 'error' && (
          <ErrorState failure={methods.failure} onRetry={methods.retry} />
        )}
        {isOpen && methods.status === 'ready' && (
          <>
            <PaymentMethods methods={methods.data} value={provider ?? null} onChange={setPicked} />
            <Button type="submit" busy={busy === 'pay'} disabled={!provider}>
              Thanh toán {formatExactPrice(deposit.amount)}
            </Button>
          </>
        )}
      </Form>
    </Card>
  );
}
