import { formatDate, formatNumber, formatPrice } from '@chophien/domain';
import { Badge } from '../primitives/Badge/Badge';
import type { TableColumn } from '../primitives/DataTable/DataTable';
import { Link } from '../primitives/Link/Link';

export interface ListingRow {
  id: number;
  title: string;
  price: number | null;
  views: number;
  /** Null while it waits for review. */
  expires: string | null;
}

export const LISTING_ROWS: ListingRow[] = [
  {
    id: 1,
    title: 'Nhà 3 tầng hẻm Huỳnh Tấn Phát',
    price: 4.85e9,
    views: 1284,
    expires: '2026-04-02',
  },
  { id: 2, title: 'Vespa Sprint 2021 chính chủ', price: 58e6, views: 312, expires: '2026-03-28' },
  { id: 3, title: 'Sofa băng 1m8 bọc nỉ', price: 2.4e6, views: 47, expires: '2026-04-10' },
  { id: 4, title: 'Đất thổ cư gần chợ Củ Chi', price: null, views: 0, expires: null },
];

export const LISTING_COLUMNS: TableColumn<ListingRow>[] = [
  {
    id: 'title',
    header: 'Tin đăng',
    cell: ({ id, title }) => (
      <Link href={`/dashboard/manage-listing/detail?id=${id}`} variant="quiet">
        {title}
      </Link>
    ),
  },
  {
    id: 'state',
    header: 'Trạng thái',
    cell: ({ expires }) =>
      expires ? <Badge tone="brand">Đang hiển thị</Badge> : <Badge tone="caution">Chờ duyệt</Badge>,
  },
  { id: 'expires', header: 'Hết hạn', cell: ({ expires }) => expires && formatDate(expires) },
  {
    id: 'price',
    header: 'Giá',
    numeric: true,
    sortFirst: 'ascending',
    cell: ({ price }) => formatPrice(price),
  },
  {
    id: 'views',
    header: 'Lượt xem',
    numeric: true,
    sortFirst: 'descending',
    cell: ({ views }) => formatNumber(views),
  },
];
