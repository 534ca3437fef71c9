import type { CheckoutStep } from '@chophien/domain';
import { useEffect, useRef } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { Button } from '../../../primitives/Button/Button';
import { heading } from '../../../primitives/Heading/Heading.css';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { target } from '../../../primitives/StepHeading/StepHeading.css';
import { Text } from '../../../primitives/Text/Text';
import { Awaiting } from './Awaiting';
import { Paid, Unpaid } from './Endings';
import { InProgress } from './InProgress';
import type { CheckoutPanelProps, CheckoutView } from './props';
import { Review } from './Review';

export type { CheckoutPanelProps, CheckoutView };

const TITLES: Partial<Record<CheckoutStep, string>> = {
  unsure: 'Chưa rõ kết quả',
  waiting: 'Đang chờ thanh toán',
  finishing: 'Đã nhận được tiền',
  paid: 'Thanh toán thành công',
  failed: 'Thanh toán không thành công',
  cancelled: 'Đã hủy thanh toán',
  expired: 'Đã hết hạn thanh toán',
};

const PROGRESS: Partial<Record<CheckoutStep, string>> = {
  toppingUp: 'Đang mở trang thanh toán.',
  finishing: 'Đang hoàn tất đơn của bạn.',
  cancelling: 'Đang hủy thanh toán.',
  restarting: 'Đang bỏ đơn cũ.',
};

function Content(props: CheckoutPanelProps) {
  const { checkout } = props;
  const { step, quote, invoice, failure } = checkout;
  const progress = PROGRESS[step];
  const retry = (label: string) => (
    <Button variant="outline" onPress={checkout.onRetry}>
      {label}
    </Button>
  );

  if (progress) return <InProgress>{progress}</InProgress>;
  if (step === 'choosing') return <Text tone="muted">Bạn hãy chọn dịch vụ để xem tổng tiền.</Text>;
  if (step === 'waiting') return <Awaiting {...checkout} />;
  if (step === 'paid' && invoice) return <Paid {...props} invoice={invoice} />;
  if (step === 'failed' || step === 'cancelled' || step === 'expired')
    return <Unpaid {...checkout} />;
  if (step === 'unquoted') {
    return (
      <>
        <Alert tone="critical">{failure?.message}</Alert>
        {retry('Thử lại')}
      </>
    );
  }
  if (step === 'unsure') {
    return (
      <>
        <Alert tone="caution">
          Chưa nhận được trả lời cho đơn này, và trang sẽ tự hỏi lại. Bạn sẽ không bị trừ tiền hai
          lần.
        </Alert>
        {retry('Kiểm tra lại')}
      </>
    );
  }
  if (quote) return <Review {...props} quote={quote} />;
  return (
    <>
      <Skeleton />
      <Skeleton width="long" />
      <Skeleton shape="control" />
    </>
  );
}

/** The paying part of any page that sells something, in every state of the checkout machine. */
export function CheckoutPanel(props: CheckoutPanelProps) {
  const title = TITLES[props.checkout.step] ?? 'Đơn của bạn';
  const element = useRef<HTMLHeadingElement>(null);
  const shown = useRef(title);

  // The button that had the focus is gone with the step before.
  useEffect(() => {
    if (shown.current !== title) element.current?.focus();
    shown.current = title;
  }, [title]);

  return (
    <Stack gap={4}>
      <h2 ref={element} tabIndex={-1} className={`${heading({ size: 2 })} ${target}`}>
        {title}
      </h2>
      <Content {...props} />
    </Stack>
  );
}
