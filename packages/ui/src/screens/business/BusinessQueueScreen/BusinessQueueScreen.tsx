import {
  ADMIN_PATH,
  BUSINESS_TYPE,
  BUSINESS_TYPE_NAME,
  formatMoment,
  ORGANIZATION_STATUS,
  type OrganizationStatus,
  type ReviewedBusiness,
} from '@chophien/domain';
import { Building2, SearchX } from 'lucide-react';
import { Badge } from '../../../primitives/Badge/Badge';
import { Chip } from '../../../primitives/Chip/Chip';
import { chipRow } from '../../../primitives/Chip/ChipRow.css';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { listHref, type PagedRows, PagedTable } from '../../staff/parts/PagedTable';
import { SearchForm } from '../../staff/parts/SearchForm';
import { BusinessStatusBadge } from '../parts/BusinessStatusBadge';

type Group = OrganizationStatus | 'all';

const GROUPS: { id: Group; label: string }[] = [
  { id: ORGANIZATION_STATUS.waiting, label: 'Chờ duyệt' },
  { id: ORGANIZATION_STATUS.approved, label: 'Công ty đã xác minh' },
  { id: ORGANIZATION_STATUS.isBusiness, label: 'Cá nhân đã xác minh' },
  { id: ORGANIZATION_STATUS.reject, label: 'Không được duyệt' },
  { id: 'all', label: 'Tất cả' },
];

const COLUMNS: TableColumn<ReviewedBusiness>[] = [
  {
    id: 'name',
    header: 'Doanh nghiệp',
    cell: ({ id, name }) => <Link href={listHref(ADMIN_PATH.businesses, { id })}>{name}</Link>,
  },
  {
    id: 'code',
    header: 'Mã số thuế',
    cell: ({ business_type, tax_code }) =>
      business_type === BUSINESS_TYPE.company ? tax_code : BUSINESS_TYPE_NAME[business_type],
  },
  { id: 'owner', header: 'Người gửi', cell: ({ owner }) => owner.name },
  { id: 'submitted', header: 'Gửi lúc', cell: ({ submitted_at }) => formatMoment(submitted_at) },
  {
    id: 'status',
    header: 'Tình trạng',
    cell: ({ status, code_holder }) => (
      <Inline gap={1}>
        <BusinessStatusBadge status={status} />
        {code_holder && <Badge tone="caution">Trùng mã</Badge>}
      </Inline>
    ),
  },
];

export interface BusinessQueueScreenProps {
  /** This page of businesses. */
  businesses: PagedRows<ReviewedBusiness>;
  /** The status that is shown. */
  group: Group;
  /** The search in force. It may be a personal number, so it is no part of an address. */
  query: string;
  /** The page that is shown, counted from 1. */
  page: number;
  /** Called with the words to look for. */
  onSearch: (query: string) => void;
}

export function BusinessQueueScreen({
  businesses,
  group,
  query,
  page,
  onSearch,
}: BusinessQueueScreenProps) {
  const hrefOf = (status: Group, to = 1) => listHref(ADMIN_PATH.businesses, { status }, to);
  const isQueue = group === ORGANIZATION_STATUS.waiting;

  return (
    <AdminSheet
      title="Doanh nghiệp"
      description="Đối chiếu tên và mã số thuế với đăng ký kinh doanh trước khi duyệt."
    >
      <SearchForm
        label="Tìm doanh nghiệp"
        placeholder="Tên hoặc mã số thuế"
        query={query}
        onSearch={onSearch}
      />
      <nav aria-label="Tình trạng" className={chipRow}>
        {GROUPS.map(({ id, label }) => (
          <Chip key={id} href={hrefOf(id)} selected={id === group}>
            {label}
          </Chip>
        ))}
      </nav>
      <PagedTable
        label="Doanh nghiệp"
        columns={COLUMNS}
        list={businesses}
        page={page}
        hrefOf={(to) => hrefOf(group, to)}
        rowName={({ name }) => name}
        empty={
          query ? (
            <EmptyState icon={SearchX} title="Không tìm thấy doanh nghiệp phù hợp">
              Hãy thử từ khóa ngắn hơn, hoặc chọn tình trạng khác.
            </EmptyState>
          ) : (
            <EmptyState
              icon={Building2}
              title={isQueue ? 'Không còn hồ sơ nào chờ duyệt' : 'Chưa có doanh nghiệp nào ở đây'}
            >
              Hồ sơ sẽ hiện ở đây khi nhà tuyển dụng gửi lên hoặc được xử lý.
            </EmptyState>
          )
        }
      />
    </AdminSheet>
  );
}
