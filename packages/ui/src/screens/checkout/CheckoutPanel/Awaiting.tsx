import {
  type Deposit,
  formatExactPrice,
  formatMessageTime,
  PAYMENT_PROVIDER_NAME,
} from '@chophien/domain';
import { useState } from 'react';
import { Facts } from '../../../components/Facts/Facts';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import { TransferDetails } from '../../payment/TransferDetails/TransferDetails';
import { InProgress } from './InProgress';
import type { CheckoutView } from './props';

function cautionOf({ failure }: CheckoutView, deposit: Deposit | null, now: number) {
  if (failure)
    return 'Chưa hỏi được kết quả, và trang sẽ tự hỏi lại. Nếu đã trả, bạn đừng trả lần nữa.';
  if (deposit?.under_review) {
    return 'Khoản tiền nhận được chưa khớp với đơn nên đang chờ nhân viên kiểm tra. Bạn đừng trả lần nữa.';
  }
  if (deposit && Date.parse(deposit.expires_at) < now) {
    return 'Kết quả về chậm hơn thường lệ. Nếu đã trả, bạn đừng trả lần nữa: tiền sẽ vào ví khi có xác nhận.';
  }
  return undefined;
}

function Cancelling({ onCancel }: Pick<CheckoutView, 'onCancel'>) {
  return (
    <Alert
      tone="caution"
      action={
        <Button variant="outline" onPress={onCancel}>
          Vẫn hủy
        </Button>
      }
    >
      Nếu bạn đã trả, tiền vẫn vào ví nhưng dịch vụ sẽ không tự bắt đầu.
    </Alert>
  );
}

/** The top-up has been started, and nobody knows yet how it ends. */
export function Awaiting(checkout: CheckoutView) {
  const { deposit, transfer, provider } = checkout;
  const caution = cautionOf(checkout, deposit, useNow());
  const [isCancelling, setCancelling] = useState(false);

  return (
    <>
      <InProgress>
        {deposit
          ? 'Khi tiền vào ví, đơn sẽ tự được thanh toán, kể cả khi bạn đã đóng trang này.'
          : 'Đang kiểm tra kết quả thanh toán.'}
      </InProgress>
      {caution && <Alert tone="caution">{caution}</Alert>}
      {transfer && <TransferDetails order={transfer} />}
      {deposit && !transfer && (
        <Facts
          items={[
            ...(provider ? [{ label: 'Nạp qua', value: PAYMENT_PROVIDER_NAME[provider] }] : []),
            { label: 'Số tiền', value: formatExactPrice(deposit.amount) },
            { label: 'Mã nạp tiền', value: deposit.code },
            { label: 'Trả trước', value: formatMessageTime(deposit.expires_at) },
          ]}
        />
      )}
      <Stack gap={2}>
        <Button variant="soft" onPress={checkout.onRetry}>
          Kiểm tra lại
        </Button>
        {deposit && provider && !transfer && (
          <Button variant="outline" onPress={checkout.onReopen}>
            Mở lại trang thanh toán
          </Button>
        )}
        {deposit && (
          <Inline gap={2} justify="center">
            <Button variant="plain" onPress={checkout.onChangeMethod}>
              Đổi cách nạp
            </Button>
            <Button
              variant="plain"
              expanded={isCancelling}
              onPress={() => setCancelling(!isCancelling)}
            >
              Hủy thanh toán
            </Button>
          </Inline>
        )}
        {isCancelling && <Cancelling onCancel={checkout.onCancel} />}
      </Stack>
    </>
  );
}
