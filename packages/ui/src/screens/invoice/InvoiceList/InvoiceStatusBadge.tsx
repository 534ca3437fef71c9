import { INVOICE_STATUS_LABELS, type Invoice, type InvoiceStatus } from '@chophien/domain';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';

const TONES: Record<InvoiceStatus, BadgeTone> = {
  open: 'caution',
  paid: 'brand',
  refunded: 'info',
  cancelled: 'neutral',
  expired: 'neutral',
};

export function InvoiceStatusBadge({ invoice: { status, refunded } }: { invoice: Invoice }) {
  if (status === 'paid' && refunded > 0) return <Badge tone="info">Đã hoàn một phần</Badge>;
  return <Badge tone={TONES[status]}>{INVOICE_STATUS_LABELS[status]}</Badge>;
}
