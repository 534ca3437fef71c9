import { formatExactPrice, formatNumber, type Invoice } from '@chophien/domain';
import type { Fact } from '../../../components/Facts/Facts';

const money = (label: string, amount: number): Fact => ({ label, value: formatExactPrice(amount) });

const unlessZero = (label: string, amount: number, sign = ''): Fact[] =>
  amount > 0 ? [{ label, value: sign + formatExactPrice(amount) }] : [];

/** From the lines down to the total, and then how that was paid. */
export function invoiceSums(invoice: Invoice): Fact[] {
  const { total, vat, points } = invoice;
  return [
    money('Tạm tính', invoice.amount),
    ...unlessZero(`Ưu đãi hạng ${invoice.rank_percent}%`, invoice.rank_discount, '−'),
    ...unlessZero(`Mã giảm giá ${invoice.coupon_code}`, invoice.coupon_discount, '−'),
    { ...money('Tổng cộng', total), strong: true },
    money('Trong đó, tiền trước thuế', total - vat),
    money('Trong đó, thuế VAT', vat),
    ...unlessZero('Trả từ tài khoản khuyến mãi', invoice.paid_promotional),
    ...unlessZero('Trả từ tài khoản chính', invoice.paid_main),
    ...(points > 0 ? [{ label: 'Điểm tích lũy', value: `+${formatNumber(points)} điểm` }] : []),
  ];
}
