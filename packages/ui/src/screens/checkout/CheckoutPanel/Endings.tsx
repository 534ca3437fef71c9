import { formatExactPrice, formatNumber, type Invoice, invoiceUrl } from '@chophien/domain';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { Bill } from './Bill';
import type { CheckoutPanelProps, CheckoutView } from './props';

export function Paid({ checkout, next, invoice }: CheckoutPanelProps & { invoice: Invoice }) {
  const points = invoice.points > 0 ? ` Bạn được cộng ${formatNumber(invoice.points)} điểm.` : '';
  return (
    <>
      <Alert tone="positive">{`Bạn đã thanh toán ${formatExactPrice(invoice.total)}.${points}`}</Alert>
      <Bill of={invoice} />
      <Link href={invoiceUrl(invoice.id)} variant="standalone">
        {`Xem hóa đơn ${invoice.number}`}
      </Link>
      <Stack gap={2}>
        {next && <ButtonLink href={next.url}>{next.label}</ButtonLink>}
        {checkout.onRestart && (
          <Button variant="outline" onPress={checkout.onRestart}>
            Mua thêm
          </Button>
        )}
      </Stack>
    </>
  );
}

function causeOf({ step, failure, invoice }: CheckoutView): string {
  if (step === 'failed') return failure?.message ?? 'Ví hoặc ngân hàng đã từ chối lần trả này.';
  if (step === 'cancelled') return 'Đơn này chưa được thanh toán.';
  return invoice?.status === 'expired'
    ? 'Hóa đơn đã quá hạn nên không giữ được giá cũ.'
    : 'Lần nạp tiền này đã hết thời gian chờ.';
}

export function Unpaid(checkout: CheckoutView) {
  const { step, invoice, deposit, onRestart } = checkout;
  const canRetry = invoice === null || invoice.status === 'open';

  return (
    <>
      <Alert tone={step === 'failed' ? 'critical' : 'caution'}>{causeOf(checkout)}</Alert>
      {deposit && (
        <Text tone="muted">
          {deposit.status === 'paid'
            ? `${formatExactPrice(deposit.amount)} bạn vừa nạp vẫn ở trong ví.`
            : `Nếu bạn đã bị trừ tiền, khoản đó sẽ vào ví khi có xác nhận. Mã nạp tiền: ${deposit.code}.`}
        </Text>
      )}
      <Stack gap={2}>
        {canRetry && <Button onPress={checkout.onRetry}>Thanh toán lại</Button>}
        {onRestart && (
          <Button variant={canRetry ? 'plain' : 'filled'} onPress={onRestart}>
            {canRetry ? 'Bỏ đơn này và chọn lại' : 'Chọn lại'}
          </Button>
        )}
      </Stack>
    </>
  );
}
