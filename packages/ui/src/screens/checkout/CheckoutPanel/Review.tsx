import { formatExactPrice, type Quote, topUpFor } from '@chophien/domain';
import { useEffect, useRef, useState } from 'react';
import { ActionBar } from '../../../components/ActionBar/ActionBar';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { Stack } from '../../../primitives/Stack/Stack';
import { Bill, WalletShare } from './Bill';
import { CouponChoice } from './CouponChoice';
import type { CheckoutPanelProps, CheckoutView } from './props';
import { TopUpChoice } from './TopUpChoice';

function payLabel({ total, shortfall }: Quote): string {
  if (shortfall > 0) return `Nạp ${formatExactPrice(topUpFor(shortfall))} và thanh toán`;
  return total > 0 ? `Thanh toán ${formatExactPrice(total)}` : 'Xác nhận đơn 0 đ';
}

function noticeOf({ step, formerTotal, failure }: CheckoutView, total: number) {
  if (step !== 'priceChanged' || formerTotal === null) return failure?.message;
  const [from, to] = [formerTotal, total].map((amount) => formatExactPrice(amount));
  return `Giá đã đổi từ ${from} thành ${to}. Bạn chưa bị trừ tiền; hãy xem lại trước khi thanh toán.`;
}

export function Review({ checkout, pinned, quote }: CheckoutPanelProps & { quote: Quote }) {
  const { step, isOrdered, onRestart } = checkout;
  const [provider, setProvider] = useState(checkout.provider);
  const [wasPressed, setPressed] = useState(false);
  const methods = useRef<HTMLDivElement>(null);
  const top = useRef<HTMLDivElement>(null);

  const isReady = step === 'reviewing' || step === 'priceChanged';
  const notice = isReady ? noticeOf(checkout, quote.total) : undefined;
  const lacksProvider = quote.shortfall > 0 && provider === null;

  // A pinned button can be pressed from far above the bill.
  useEffect(() => {
    if (notice) top.current?.scrollIntoView({ block: 'center' });
  }, [notice]);

  function pay() {
    setPressed(true);
    if (!lacksProvider) return checkout.onPay(provider);
    methods.current?.scrollIntoView({ block: 'center' });
    methods.current?.querySelector('input')?.focus({ preventScroll: true });
  }

  const payButton = (
    <Button fullWidth busy={!isReady} onPress={pay}>
      {payLabel(quote)}
    </Button>
  );

  return (
    <>
      {notice && (
        <div ref={top}>
          <Alert tone={step === 'priceChanged' ? 'caution' : 'critical'}>{notice}</Alert>
        </div>
      )}
      <Bill of={quote} />
      {!isOrdered && <CouponChoice {...checkout} />}
      <WalletShare quote={quote} />
      {quote.shortfall > 0 && (
        <div ref={methods}>
          <Stack gap={3}>
            <TopUpChoice
              shortfall={quote.shortfall}
              methods={checkout.methods}
              value={provider}
              onChange={setProvider}
            />
            {wasPressed && lacksProvider && (
              <Alert tone="critical">Bạn chưa chọn cách nạp tiền.</Alert>
            )}
          </Stack>
        </div>
      )}
      {pinned ? <ActionBar>{payButton}</ActionBar> : payButton}
      {isOrdered && isReady && onRestart && (
        <Button variant="plain" onPress={onRestart}>
          Bỏ đơn này và chọn lại
        </Button>
      )}
    </>
  );
}
