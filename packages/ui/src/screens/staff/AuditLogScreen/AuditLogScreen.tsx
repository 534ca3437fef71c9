import {
  ADMIN_PATH,
  type AuditChoices,
  type AuditEntry,
  type AuditFilters,
  formatMoment,
} from '@chophien/domain';
import { ScrollText } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';
import { AdminSheet } from '../AdminSheet/AdminSheet';
import { listHref, type PagedRows, PagedTable } from '../parts/PagedTable';
import { AuditFilterFields } from './AuditFilterFields';
import { actorNameOf, EntryDetails } from './EntryDetails';

export interface AuditLogScreenProps {
  /** This page's entries, newest first. */
  entries: PagedRows<AuditEntry>;
  /** The page that is shown, counted from 1. */
  page: number;
  /** The filters in force. */
  filters: AuditFilters;
  /** The people and actions to filter by, once they are known. */
  choices?: AuditChoices;
  /** Called with the address of the log under other filters. */
  onNavigate: (href: string) => void;
}

const COLUMNS: TableColumn<AuditEntry>[] = [
  {
    id: 'action',
    header: 'Thao tác',
    cell: ({ action }) => (
      <Text as="span" size="compact" weight="strong">
        {action}
      </Text>
    ),
  },
  {
    id: 'target',
    header: 'Đối tượng',
    cell: ({ target }) =>
      target?.url ? <Link href={target.url}>{target.label}</Link> : (target?.label ?? 'Không có'),
  },
  { id: 'details', header: 'Chi tiết', cell: (entry) => <EntryDetails entry={entry} /> },
  { id: 'actor', header: 'Người làm', cell: actorNameOf },
  {
    id: 'time',
    header: 'Thời gian',
    numeric: true,
    cell: ({ created_at }) => formatMoment(created_at),
  },
];

export function AuditLogScreen({
  entries,
  page,
  filters,
  choices,
  onNavigate,
}: AuditLogScreenProps) {
  const empty = Object.values(filters).some(Boolean) ? (
    <EmptyState
      icon={ScrollText}
      title="Không có thao tác nào khớp"
      action={
        <ButtonLink href={ADMIN_PATH.audit} variant="soft">
          Bỏ bộ lọc
        </ButtonLink>
      }
    >
      Bạn hãy thử một khoảng ngày rộng hơn.
    </EmptyState>
  ) : (
    <EmptyState icon={ScrollText} title="Chưa có thao tác nào">
      Mỗi thay đổi của nhân viên sẽ được ghi lại ở đây.
    </EmptyState>
  );

  return (
    <AdminSheet
      title="Nhật ký thao tác"
      description="Mọi thay đổi của nhân viên. Không ai sửa hay xóa được nhật ký này."
    >
      <AuditFilterFields
        filters={filters}
        choices={choices}
        onChange={(next) => onNavigate(listHref(ADMIN_PATH.audit, next))}
      />
      <PagedTable
        label="Nhật ký thao tác"
        columns={COLUMNS}
        list={entries}
        rowName={({ action }) => action}
        page={page}
        hrefOf={(number) => listHref(ADMIN_PATH.audit, filters, number)}
        empty={empty}
      />
    </AdminSheet>
  );
}
