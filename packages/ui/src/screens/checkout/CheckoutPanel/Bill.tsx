import {
  BALANCE_LABELS,
  balanceAfter,
  describeLines,
  formatExactPrice,
  type Invoice,
  type Quote,
  topUpFor,
} from '@chophien/domain';
import { type Fact, Facts } from '../../../components/Facts/Facts';

const amountOf = (label: string, amount: number): Fact => ({
  label,
  value: formatExactPrice(amount),
});

const unlessNil = (label: string, amount: number, sign = ''): Fact[] =>
  amount > 0 ? [{ label, value: sign + formatExactPrice(amount) }] : [];

/** What is bought, and what it comes to. */
export function Bill({ of }: { of: Quote | Invoice }) {
  return (
    <Facts
      items={[
        ...of.lines.map((line) => amountOf(describeLines([line]), line.amount)),
        ...unlessNil(`Giảm ${of.rank_percent}% theo hạng`, of.rank_discount, '−'),
        ...unlessNil(`Mã ${of.coupon_code}`, of.coupon_discount, '−'),
        { ...amountOf('Tổng cộng, đã gồm VAT', of.total), strong: true },
      ]}
    />
  );
}

/** Where the money comes from, and what stays. */
export function WalletShare({ quote }: { quote: Quote }) {
  const { balances, payment, shortfall } = quote;
  const after = balanceAfter(quote);
  const sources =
    shortfall > 0
      ? [amountOf('Cần nạp thêm', topUpFor(shortfall))]
      : [
          ...unlessNil(`Trừ ${BALANCE_LABELS.promotional.toLowerCase()}`, payment.promotional),
          ...unlessNil(`Trừ ${BALANCE_LABELS.main.toLowerCase()}`, payment.main),
        ];

  return (
    <Facts
      items={[
        amountOf('Số dư hiện tại', balances.main + balances.promotional),
        ...sources,
        after < 0 ? amountOf('Nạp tiếp ở lần sau', -after) : amountOf('Số dư sau khi mua', after),
      ]}
    />
  );
}
