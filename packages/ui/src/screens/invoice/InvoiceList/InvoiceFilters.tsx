import {
  bookDaySchema,
  formatDate,
  formatNumber,
  INVOICE_STATUS_LABELS,
  type InvoiceStatus,
  type InvoiceStatusCount,
  type InvoicesView,
  invoiceStatusSchema,
  invoicesViewUrl,
} from '@chophien/domain';
import { CalendarDays } from 'lucide-react';
import { useState } from 'react';
import { Chip } from '../../../primitives/Chip/Chip';
import { chipRow } from '../../../primitives/Chip/ChipRow.css';
import { DateField } from '../../../primitives/DateField/DateField';
import { EditDialog } from '../../service/EditDialog/EditDialog';

interface InvoiceFiltersProps {
  path: string;
  view: InvoicesView;
  counts?: readonly InvoiceStatusCount[];
  onViewChange: (view: InvoicesView) => void;
}

type Days = Pick<InvoicesView, 'from' | 'to'>;

function describeDays({ from, to }: Days): string {
  if (from && to) return `${formatDate(from)} - ${formatDate(to)}`;
  if (from) return `Từ ${formatDate(from)}`;
  return to ? `Đến ${formatDate(to)}` : 'Chọn ngày';
}

function DaysDialog(props: { days: Days; onApply: (days: Days) => void; onClose: () => void }) {
  const [from, setFrom] = useState(props.days.from ?? '');
  const [to, setTo] = useState(props.days.to ?? '');
  const isDay = bookDaySchema.safeParse(from).success;

  return (
    <EditDialog
      title="Lọc theo ngày lập"
      submitLabel="Lọc hóa đơn"
      editing={{ busy: false, failure: null, onEdit: props.onClose }}
      onSubmit={() => props.onApply({ from: from || undefined, to: to || undefined })}
    >
      <DateField label="Từ ngày" optional value={from} onChange={setFrom} />
      <DateField
        label="Đến ngày"
        optional
        value={to}
        min={isDay ? from : undefined}
        onChange={setTo}
      />
    </EditDialog>
  );
}

export function InvoiceFilters({ path, view, counts, onViewChange }: InvoiceFiltersProps) {
  const [isPicking, setPicking] = useState(false);
  const hrefOf = (changes: Partial<InvoicesView>) =>
    invoicesViewUrl(path, { ...view, ...changes, page: 1 });
  const hasDays = Boolean(view.from || view.to);

  const countOf = (status: InvoiceStatus) => counts?.find((each) => each.status === status)?.total;
  const statuses = invoiceStatusSchema.options.filter(
    (status) => countOf(status) !== 0 || status === view.status,
  );

  function labelOf(status: InvoiceStatus) {
    const count = countOf(status);
    return INVOICE_STATUS_LABELS[status] + (count ? ` (${formatNumber(count)})` : '');
  }

  return (
    <div className={chipRow}>
      <Chip
        icon={CalendarDays}
        opensDialog
        selected={hasDays}
        onPress={() => setPicking(true)}
        removeHref={hasDays ? hrefOf({ from: undefined, to: undefined }) : undefined}
      >
        {describeDays(view)}
      </Chip>
      <Chip href={hrefOf({ status: undefined })} selected={!view.status}>
        Tất cả
      </Chip>
      {statuses.map((status) => (
        <Chip key={status} href={hrefOf({ status })} selected={status === view.status}>
          {labelOf(status)}
        </Chip>
      ))}
      {isPicking && (
        <DaysDialog
          days={view}
          onClose={() => setPicking(false)}
          onApply={(days) => {
            setPicking(false);
            onViewChange({ ...view, ...days, page: 1 });
          }}
        />
      )}
    </div>
  );
}
