import { ADMIN_PATH, type CollectionRow, collectionUrl, type Failure } from '@chophien/domain';
import { Library, Trash2 } from 'lucide-react';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Link } from '../../../primitives/Link/Link';
import type { PagedRows } from '../../staff/parts/PagedTable';
import { EDITED_COLUMN, titleColumn } from '../parts/columns';
import { EditedList } from '../parts/EditedList';

export interface EditedCollectionsScreenProps {
  /** This page's collections. */
  collections: PagedRows<CollectionRow>;
  /** The page that is shown, counted from 1. */
  page: number;
  /** Deletes one, and answers why not if it could not. */
  onDelete: (id: number) => Promise<Failure | null>;
}

const columns = (): TableColumn<CollectionRow>[] => [
  titleColumn(ADMIN_PATH.collections, 'Tên'),
  {
    id: 'link',
    header: 'Liên kết',
    cell: ({ id }) => (
      <Link href={collectionUrl(id)} newTab>
        {collectionUrl(id)}
      </Link>
    ),
  },
  {
    id: 'size',
    header: 'Tin đang hiển thị',
    cell: ({ live, size }) => `${live} trong ${size} tin`,
  },
  EDITED_COLUMN,
];

export function EditedCollectionsScreen({
  collections,
  page,
  onDelete,
}: EditedCollectionsScreenProps) {
  return (
    <EditedList
      path={ADMIN_PATH.collections}
      title="Bộ sưu tập"
      description="Tin chọn lọc theo chủ đề. Hãy đặt liên kết của nó vào biểu ngữ hoặc bài viết."
      createLabel="Tạo bộ sưu tập"
      list={collections}
      page={page}
      columns={columns()}
      removal={{
        label: 'Xóa',
        icon: Trash2,
        question: 'Xóa bộ sưu tập này?',
        consequence: (title) =>
          `Liên kết tới “${title}” sẽ không còn tin nào. Các tin trong đó vẫn hiển thị như thường.`,
        onConfirm: onDelete,
      }}
    >
      <EmptyState icon={Library} title="Chưa có bộ sưu tập nào">
        Gom những tin đáng xem vào một trang riêng, chẳng hạn phòng trọ mùa nhập học.
      </EmptyState>
    </EditedList>
  );
}
