import {
  COMMISSION_PERCENT,
  type CommissionStatistic,
  type InvoiceStatistic,
  type MemberStatistic,
  type TransactionStatistic,
} from '@chophien/domain';

export interface Measure<Values> {
  label: string;
  unit: 'number' | 'money';
  of: (values: Values) => number;
  /** It is a series of the chart. Those of one chart have one unit. */
  isDrawn?: boolean;
  /** It says nothing of a single member. */
  isTotalOnly?: boolean;
}

export interface Topic<Values> {
  measures: Measure<Values>[];
  chartTitle: string;
  emptyText: string;
  /** How the figures are counted. */
  note: string;
}

export const COMMISSION_TOPIC: Topic<CommissionStatistic['totals']> = {
  measures: [
    { label: 'Hoa hồng thực nhận', unit: 'money', of: (it) => it.earned - it.taken_back },
    { label: 'Phát sinh', unit: 'money', of: (it) => it.earned, isDrawn: true },
    { label: 'Bị thu lại', unit: 'money', of: (it) => it.taken_back, isDrawn: true },
  ],
  chartTitle: 'Hoa hồng của bạn',
  emptyText: 'Chưa có hoa hồng trong thời gian này.',
  note: `Bạn nhận ${COMMISSION_PERCENT}% số tiền thành viên trả từ tài khoản chính, vào tài khoản khuyến mãi của bạn. Hóa đơn được hoàn tiền thì hoa hồng bị thu lại theo tỷ lệ.`,
};

export const INVOICE_TOPIC: Topic<InvoiceStatistic['totals']> = {
  measures: [
    { label: 'Số hóa đơn', unit: 'number', of: (it) => it.invoices },
    { label: 'Đã thanh toán', unit: 'money', of: (it) => it.paid, isDrawn: true },
    { label: 'Đã hoàn', unit: 'money', of: (it) => it.refunded, isDrawn: true },
  ],
  chartTitle: 'Hóa đơn của thành viên',
  emptyText: 'Chưa có hóa đơn nào được thanh toán trong thời gian này.',
  note: 'Chỉ tính hóa đơn thành viên tự thanh toán trong lúc thuộc đại lý của bạn. Tiền hoàn được tính vào ngày thanh toán hóa đơn.',
};

export const TRANSACTION_TOPIC: Topic<TransactionStatistic['totals']> = {
  measures: [
    { label: 'Bạn đã chuyển', unit: 'money', of: (it) => it.transferred, isDrawn: true },
    { label: 'Tự nạp', unit: 'money', of: (it) => it.deposited, isDrawn: true },
    { label: 'Đã chi', unit: 'money', of: (it) => it.spent, isDrawn: true },
  ],
  chartTitle: 'Tiền vào và ra ví thành viên',
  emptyText: 'Chưa có giao dịch nào trong thời gian này.',
  note: 'Số đã chi không gồm tiền được hoàn. Tiền tự nạp chỉ tính cho thành viên hiện tại, từ lúc họ tham gia.',
};

export const MEMBER_TOPIC: Topic<MemberStatistic['totals']> = {
  measures: [
    {
      label: 'Thành viên mới',
      unit: 'number',
      of: (it) => it.joined,
      isDrawn: true,
      isTotalOnly: true,
    },
    { label: 'Tin đã đăng', unit: 'number', of: (it) => it.listings, isDrawn: true },
    { label: 'Lượt mua dịch vụ', unit: 'number', of: (it) => it.invoices, isDrawn: true },
  ],
  chartTitle: 'Hoạt động của thành viên',
  emptyText: 'Chưa có hoạt động nào trong thời gian này.',
  note: 'Tin đã đăng chỉ tính cho thành viên hiện tại, từ lúc họ tham gia, kể cả tin bạn đăng giúp.',
};
