import {
  type Deposit,
  formatExactPrice,
  formatLedgerTime,
  PATH,
  PAYMENT_PROVIDER_NAME,
} from '@chophien/domain';
import { BackLink } from '../../../components/BackLink/BackLink';
import { type Fact, Facts } from '../../../components/Facts/Facts';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { DepositBadge } from '../parts/DepositBadge';
import { AwaitedTransfer } from './AwaitedTransfer';
import { Outcome } from './Outcome';
import { PayAgain } from './PayAgain';
import type { DepositStatusScreenProps } from './props';

export type { DepositStatusScreenProps };

function factsOf(deposit: Deposit): Fact[] {
  const { code, provider, amount, created_at, paid_at } = deposit;
  const status = (
    <span role="status">
      <DepositBadge deposit={deposit} />
    </span>
  );
  return [
    { label: 'Trạng thái', value: status },
    { label: 'Mã lệnh nạp', value: code },
    { label: 'Cách thanh toán', value: provider ? PAYMENT_PROVIDER_NAME[provider] : 'Chưa chọn' },
    { label: 'Tạo lúc', value: formatLedgerTime(created_at) },
    ...(paid_at ? [{ label: 'Vào ví lúc', value: formatLedgerTime(paid_at) }] : []),
    { label: 'Số tiền', value: formatExactPrice(amount), strong: true },
  ];
}

function Standing({ deposit: remote, ...props }: DepositStatusScreenProps) {
  if (remote.status === 'error')
    return <ErrorState failure={remote.failure} onRetry={remote.retry} />;
  if (remote.status === 'loading') {
    return (
      <Card>
        <Stack gap={4}>
          <Skeleton shape="control" />
          <Skeleton width="long" />
          <Skeleton width="half" />
          <Skeleton shape="control" />
        </Stack>
      </Card>
    );
  }

  const deposit = remote.data;
  const isPayable = deposit.status !== 'paid' && !deposit.under_review;
  const awaitsTransfer = isPayable && deposit.status === 'pending' && deposit.provider === 'vietqr';
  return (
    <>
      <Card>{awaitsTransfer ? <AwaitedTransfer {...props} /> : <Outcome deposit={deposit} />}</Card>
      {isPayable && <PayAgain key={deposit.provider} {...props} deposit={deposit} />}
      <Card>
        <Facts items={factsOf(deposit)} />
      </Card>
    </>
  );
}

export function DepositStatusScreen(props: DepositStatusScreenProps) {
  return (
    <Container width="reading" padded>
      <Stack gap={3}>
        <Inline gap={1} wrap={false}>
          <BackLink href={PATH.deposit} desktopOnly />
          <Heading level={1}>Lệnh nạp tiền</Heading>
        </Inline>
        <Standing {...props} />
      </Stack>
    </Container>
  );
}
