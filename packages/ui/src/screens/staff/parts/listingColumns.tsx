import {
  formatDate,
  LISTING_STATUS_TEXT,
  type ListingBrief,
  type ListingState,
} from '@chophien/domain';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { Link } from '../../../primitives/Link/Link';

const TONES: Partial<Record<ListingState, BadgeTone>> = {
  active: 'brand',
  waiting: 'caution',
  rejected: 'critical',
};

export const BRIEF_TITLE: TableColumn<ListingBrief> = {
  id: 'title',
  header: 'Tin đăng',
  cell: ({ title, url }) =>
    url ? (
      <Link href={url} variant="quiet" newTab>
        {title}
      </Link>
    ) : (
      title
    ),
};

export const BRIEF_STATE: TableColumn<ListingBrief> = {
  id: 'state',
  header: 'Trạng thái',
  cell: ({ state }) => <Badge tone={TONES[state] ?? 'neutral'}>{LISTING_STATUS_TEXT[state]}</Badge>,
};

export const BRIEF_DATE: TableColumn<ListingBrief> = {
  id: 'date',
  header: 'Ngày đăng',
  numeric: true,
  cell: ({ published_at }) => formatDate(published_at),
};
