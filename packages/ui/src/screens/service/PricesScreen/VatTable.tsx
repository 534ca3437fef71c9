import { dataOf, formatDate, type Remote, type VatRate, vietnamDay } from '@chophien/domain';
import { Pencil, Trash2 } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { DataTable } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import type { PricesEdit } from './PriceDialogs';

interface VatTableProps {
  rates: Remote<readonly VatRate[]>;
  onEdit: (edit: PricesEdit) => void;
}

export function VatTable({ rates, onEdit }: VatTableProps) {
  const today = vietnamDay(useNow());
  const current = dataOf(rates)?.findLast(({ starts_on }) => starts_on <= today);

  function standingOf(rate: VatRate) {
    if (rate === current) return <Badge tone="brand">Đang áp dụng</Badge>;
    return rate.starts_on > today ? (
      <Badge tone="info">Sắp áp dụng</Badge>
    ) : (
      <Badge tone="neutral">Đã qua</Badge>
    );
  }

  function actionsOf(rate: VatRate) {
    const change = {
      label: 'Sửa thuế suất',
      icon: Pencil,
      onAction: () => onEdit({ kind: 'vat', rate }),
    };
    const remove = {
      label: 'Xóa thuế suất',
      icon: Trash2,
      critical: true,
      onAction: () => onEdit({ kind: 'removeVat', rate }),
    };
    if (rate.starts_on < today) return [];
    return rate.starts_on === today ? [change] : [change, remove];
  }

  return (
    <DataTable
      label="Thuế suất VAT"
      columns={[
        { id: 'day', header: 'Từ ngày', cell: ({ starts_on }) => formatDate(starts_on) },
        { id: 'standing', header: 'Trạng thái', cell: standingOf },
        { id: 'percent', header: 'Thuế suất', numeric: true, cell: ({ percent }) => `${percent}%` },
      ]}
      rows={rates}
      rowKey={({ starts_on }) => starts_on}
      rowName={({ starts_on }) => `thuế suất từ ${formatDate(starts_on)}`}
      rowActions={actionsOf}
      loadingRows={2}
      empty={<EmptyState level={3} title="Chưa có thuế suất nào" />}
    />
  );
}
