import {
  countPages,
  dataOf,
  formatLedgerTime,
  formatPoints,
  listHref,
  mapRemote,
  PATH,
  POINT_ENTRY_KINDS,
  POINT_ENTRY_LABELS,
  type PointEntry,
  type PointEntryKind,
  type Remote,
} from '@chophien/domain';
import { Coins } from 'lucide-react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Chip } from '../../../primitives/Chip/Chip';
import { DataTable, type TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Pagination } from '../../../primitives/Pagination/Pagination';
import { Text } from '../../../primitives/Text/Text';
import { LoyaltyPage } from '../LoyaltyPage/LoyaltyPage';

export interface PointHistoryScreenProps {
  /** This page's entries, newest first. */
  entries: Remote<{ items: readonly PointEntry[]; total: number }>;
  /** The only kind that is shown. */
  kind?: PointEntryKind;
  /** The page that is shown, counted from 1. */
  page: number;
}

const COLUMNS: TableColumn<PointEntry>[] = [
  {
    id: 'description',
    header: 'Nội dung',
    cell: ({ kind, url, description, created_at }) => (
      <>
        <Link href={url} variant="quiet">
          <Text as="span" tone="brand" weight="strong">
            {description}
          </Text>
        </Link>
        <Text size="small" tone="muted" weight="regular">
          {`${POINT_ENTRY_LABELS[kind]} · ${formatLedgerTime(created_at)}`}
        </Text>
      </>
    ),
  },
  {
    id: 'points',
    header: 'Điểm',
    numeric: true,
    cell: ({ points }) => (
      <Text weight="strong" tone={points > 0 ? 'brand' : 'plain'}>
        {formatPoints(points, { signed: true })}
      </Text>
    ),
  },
  { id: 'after', header: 'Còn lại', numeric: true, cell: (row) => formatPoints(row.balance_after) },
];

const urlOf = (kind?: PointEntryKind, page?: number) =>
  listHref(PATH.loyaltyPoints, { kind }, page);

function Nothing({ isNarrowed }: { isNarrowed: boolean }) {
  if (isNarrowed) {
    const action = <ButtonLink href={urlOf()}>Xem tất cả</ButtonLink>;
    return <EmptyState icon={Coins} title="Không có mục nào phù hợp" action={action} />;
  }
  return (
    <EmptyState
      icon={Coins}
      title="Bạn chưa có điểm nào"
      action={<ButtonLink href={PATH.myListings}>Mua dịch vụ cho tin</ButtonLink>}
    >
      Điểm được cộng mỗi khi bạn mua dịch vụ bằng tài khoản chính.
    </EmptyState>
  );
}

export function PointHistoryScreen({ entries, kind, page }: PointHistoryScreenProps) {
  return (
    <LoyaltyPage title="Lịch sử điểm" path={PATH.loyaltyPoints}>
      <Inline gap={2}>
        {POINT_ENTRY_KINDS.map((each) => (
          <Chip key={each} {...(each === kind ? { removeHref: urlOf() } : { href: urlOf(each) })}>
            {POINT_ENTRY_LABELS[each]}
          </Chip>
        ))}
      </Inline>
      <DataTable
        label="Lịch sử điểm"
        columns={COLUMNS}
        rows={mapRemote(entries, ({ items }) => items)}
        rowKey={({ id }) => id}
        rowName={({ description }) => description}
        empty={<Nothing isNarrowed={kind !== undefined || page > 1} />}
      />
      <Pagination
        page={page}
        pageCount={countPages(dataOf(entries)?.total ?? 0)}
        hrefOf={(to) => urlOf(kind, to)}
      />
    </LoyaltyPage>
  );
}
