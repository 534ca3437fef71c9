import {
  dataOf,
  formatExactPrice,
  type MenuItem,
  mapRemote,
  PATH,
  type Remote,
} from '@chophien/domain';
import { RefreshCw } from 'lucide-react';
import { BackLink } from '../../../components/BackLink/BackLink';
import { Figures } from '../../../components/Figures/Figures';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Container } from '../../../primitives/Container/Container';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { LinkList } from '../../../primitives/LinkList/LinkList';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { DepositForm, type DepositFormProps } from '../parts/DepositForm';

export interface BankPaymentScreenProps extends Omit<DepositFormProps, 'balance'> {
  /** The balances, after the bank was asked about open payments. */
  balances: Remote<{ main: number; promotional: number }>;
  /** The bank is being asked again. */
  checking: boolean;
  /** Asks it again. */
  onCheck: () => void;
  /** Where to go from here. */
  menu: readonly MenuItem[];
}

export function BankPaymentScreen(props: BankPaymentScreenProps) {
  const { balances, checking, onCheck, menu, methods, ...form } = props;
  const wallet = dataOf(balances);
  const bankMethods = mapRemote(methods, (all) =>
    all.filter(({ provider }) => provider === 'payos' || provider === 'vietqr'),
  );

  return (
    <Container padded>
      <Stack gap={6}>
        <Stack gap={3}>
          <Inline gap={1} wrap={false}>
            <BackLink href={PATH.deposit} desktopOnly />
            <Heading level={1}>Thanh toán qua ngân hàng</Heading>
          </Inline>
          {balances.status === 'error' ? (
            <ErrorState failure={balances.failure} onRetry={balances.retry} />
          ) : (
            <>
              <Figures
                items={[
                  { label: 'Số dư chính', value: wallet && formatExactPrice(wallet.main) },
                  { label: 'Khuyến mãi', value: wallet && formatExactPrice(wallet.promotional) },
                ]}
              />
              <Inline gap={2} justify="between">
                <Text tone="muted">Đã chuyển khoản mà chưa thấy tiền vào ví?</Text>
                <Button variant="soft" icon={RefreshCw} busy={checking} onPress={onCheck}>
                  Cập nhật số dư
                </Button>
              </Inline>
            </>
          )}
        </Stack>
        <Section title="Nạp tiền từ ngân hàng">
          <DepositForm {...form} methods={bankMethods} balance={wallet?.main} />
        </Section>
        {menu.length > 0 && (
          <Card>
            <Section title="Lối tắt" size="small">
              <LinkList items={menu} />
            </Section>
          </Card>
        )}
      </Stack>
    </Container>
  );
}
