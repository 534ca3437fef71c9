import { type Deposit, formatExactPrice, PATH } from '@chophien/domain';
import { CircleCheck, CircleX, Clock, Hourglass, SearchCheck } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';

const LATE_MONEY = 'Nếu bạn đã bị trừ tiền, tiền vẫn vào ví khi khoản thanh toán được xác nhận.';

const ENDINGS = {
  failed: { icon: CircleX, tone: 'critical', title: 'Thanh toán không thành công' },
  cancelled: { icon: CircleX, title: 'Lệnh nạp đã hủy' },
  expired: { icon: Clock, title: 'Lệnh nạp đã hết hạn' },
} as const;

export function Outcome({ deposit }: { deposit: Deposit }) {
  const { status, amount, provider, invoice_id } = deposit;

  if (status === 'paid') {
    const next = invoice_id ? (
      <ButtonLink href={`${PATH.invoices}?id=${invoice_id}`}>Xem hóa đơn</ButtonLink>
    ) : (
      <ButtonLink href={PATH.myListings}>Mua dịch vụ cho tin</ButtonLink>
    );
    const title = `Đã nạp ${formatExactPrice(amount)} vào ví`;
    return <EmptyState icon={CircleCheck} title={title} action={next} />;
  }
  if (deposit.under_review) {
    const contact = (
      <ButtonLink href={PATH.contact} variant="outline">
        Liên hệ hỗ trợ
      </ButtonLink>
    );
    return (
      <EmptyState icon={SearchCheck} title="Khoản thanh toán đang được đối soát" action={contact}>
        Khoản bạn trả chưa khớp với lệnh nạp này nên nhân viên đang kiểm tra. Bạn không cần trả lại
        lần nữa.
      </EmptyState>
    );
  }
  if (status !== 'pending') return <EmptyState {...ENDINGS[status]}>{LATE_MONEY}</EmptyState>;
  if (!provider) return <EmptyState icon={Clock} title="Lệnh nạp chưa được thanh toán" />;
  return (
    <EmptyState icon={Hourglass} title="Đang chờ xác nhận thanh toán">
      Nếu đã trả, bạn đừng trả lại. Trang này tự cập nhật, và tiền vẫn vào ví khi bạn đóng trang.
    </EmptyState>
  );
}
