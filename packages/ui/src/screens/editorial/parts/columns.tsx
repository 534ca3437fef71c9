import {
  type ArticleRow,
  editorUrl,
  formatDate,
  formatMoment,
  type ShowingState,
} from '@chophien/domain';
import { Badge, type BadgeTone } from '../../../primitives/Badge/Badge';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { Link } from '../../../primitives/Link/Link';
import { Text } from '../../../primitives/Text/Text';

const STATES: Record<ShowingState, [string, BadgeTone]> = {
  draft: ['Bản nháp', 'neutral'],
  scheduled: ['Đã hẹn giờ', 'info'],
  running: ['Đang hiển thị', 'brand'],
  ended: ['Đã kết thúc', 'caution'],
};

type Shown = Pick<ArticleRow, 'state' | 'starts_at' | 'ends_at'>;

export const isUp = ({ state }: Shown) => state === 'running' || state === 'scheduled';

export function titleColumn(
  listPath: string,
  header = 'Tiêu đề',
): TableColumn<{ id: number; title: string }> {
  return {
    id: 'title',
    header,
    cell: ({ id, title }) => (
      <Link href={editorUrl(listPath, id)} variant="standalone">
        {title}
      </Link>
    ),
  };
}

export const STATE_COLUMN: TableColumn<Shown> = {
  id: 'state',
  header: 'Trạng thái',
  cell: ({ state }) => <Badge tone={STATES[state][1]}>{STATES[state][0]}</Badge>,
};

export const PERIOD_COLUMN: TableColumn<Shown> = {
  id: 'period',
  header: 'Hiển thị từ',
  cell: ({ starts_at, ends_at }) =>
    starts_at ? (
      <div>
        {formatMoment(starts_at)}
        {ends_at && (
          <Text
            size="small"
            tone="muted"
          >{`đến hết ${formatDate(new Date(Date.parse(ends_at) - 1).toISOString())}`}</Text>
        )}
      </div>
    ) : (
      'Chưa đăng'
    ),
};

export const EDITED_COLUMN: TableColumn<Pick<ArticleRow, 'editor' | 'updated_at'>> = {
  id: 'edited',
  header: 'Sửa lần cuối',
  cell: ({ editor, updated_at }) => (
    <div>
      {editor ?? 'Hệ thống'}
      <Text size="small" tone="muted">
        {formatMoment(updated_at)}
      </Text>
    </div>
  ),
};
