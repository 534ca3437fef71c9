import {
  ADMIN_PATH,
  type CollectionRow,
  collectionUrl,
  editorUrl,
  type Failure,
} from '@chophien/domain';
import { Library, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Link } from '../../../primitives/Link/Link';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { Confirmation } from '../../staff/parts/Confirmation';
import { listHref, type PagedRows, PagedTable } from '../../staff/parts/PagedTable';
import { EDITED_COLUMN, titleColumn } from '../parts/columns';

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
  const [leaving, setLeaving] = useState<CollectionRow | null>(null);

  const actionsOf = (row: CollectionRow) => [
    { label: 'Sửa', icon: Pencil, href: editorUrl(ADMIN_PATH.collections, row.id) },
    { label: 'Xóa', icon: Trash2, critical: true, onAction: () => setLeaving(row) },
  ];

  return (
    <AdminSheet
      title="Bộ sưu tập"
      description="Tin chọn lọc theo chủ đề. Hãy đặt liên kết của nó vào biểu ngữ hoặc bài viết."
      actions={
        <ButtonLink href={editorUrl(ADMIN_PATH.collections, 'new')} icon={Plus}>
          Tạo bộ sưu tập
        </ButtonLink>
      }
    >
      <PagedTable
        label="Bộ sưu tập"
        columns={columns()}
        list={collections}
        rowName={({ title }) => title}
        rowActions={actionsOf}
        page={page}
        hrefOf={(number) => listHref(ADMIN_PATH.collections, {}, number)}
        empty={
          <EmptyState icon={Library} title="Chưa có bộ sưu tập nào">
            Gom những tin đáng xem vào một trang riêng, chẳng hạn phòng trọ mùa nhập học.
          </EmptyState>
        }
      />
      {leaving && (
        <Confirmation
          title="Xóa bộ sưu tập này?"
          confirmLabel="Xóa"
          critical
          onConfirm={() => onDelete(leaving.id)}
          onClose={() => setLeaving(null)}
        >
          {`Liên kết tới “${leaving.title}” sẽ không còn tin nào. Các tin trong đó vẫn hiển thị như thường.`}
        </Confirmation>
      )}
    </AdminSheet>
  );
}
