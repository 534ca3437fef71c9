import { PATH } from '../site/constants';
import { formatNumber } from '../text/number';
import type { InvoiceLine, InvoiceStatus } from './schemas';

/** How long an open invoice keeps its price. */
export const OPEN_INVOICE_DAYS = 3;

export const INVOICE_STATUS_LABELS: Record<InvoiceStatus, string> = {
  open: 'Chờ thanh toán',
  paid: 'Đã thanh toán',
  refunded: 'Đã hoàn tiền',
  cancelled: 'Đã hủy',
  expired: 'Quá hạn',
};

export const INVOICE_REFUSAL = {
  notOpen: 'invoice_not_open',
  notRefundable: 'invoice_not_refundable',
  tooManyOpen: 'too_many_open_invoices',
} as const;

/** "HD000042". */
export function invoiceNumber(id: number): string {
  return `HD${String(id).padStart(6, '0')}`;
}

export function invoiceUrl(id: number): string {
  return `${PATH.invoices}?id=${id}`;
}

export const SERVICE_UNIT_NAMES = { day: 'ngày', push_up: 'lượt', plan: 'gói', candidate: 'hồ sơ' };

type Counted = Pick<InvoiceLine, 'unit' | 'quantity'>;

/** "7 ngày", "10 lượt" or "1 gói". */
export function formatLineQuantity({ unit, quantity }: Counted): string {
  return `${formatNumber(quantity)} ${SERVICE_UNIT_NAMES[unit]}`;
}

/** "VIP 2 (7 ngày), Lượt đẩy tin (10 lượt)". */
export function describeLines(lines: readonly (Counted & { name: string })[]): string {
  return lines
    .map((line) =>
      line.unit === 'plan' ? line.name : `${line.name} (${formatLineQuantity(line)})`,
    )
    .join(', ');
}
