import {
  ADMIN_PATH,
  BANNER_PAGE_NAME,
  type EditedBanner,
  editorUrl,
  type Failure,
} from '@chophien/domain';
import { EyeOff, Image, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { Confirmation } from '../../staff/parts/Confirmation';
import { listHref, type PagedRows, PagedTable } from '../../staff/parts/PagedTable';
import { EDITED_COLUMN, isUp, PERIOD_COLUMN, STATE_COLUMN, titleColumn } from '../parts/columns';

export interface EditedBannersScreenProps {
  /** This page's banners, drafts included. */
  banners: PagedRows<EditedBanner>;
  /** The page that is shown, counted from 1. */
  page: number;
  /** Makes one a draft again, and answers why not if it could not. */
  onUnpublish: (id: number) => Promise<Failure | null>;
}

const columns = (): TableColumn<EditedBanner>[] => [
  titleColumn(ADMIN_PATH.banners),
  { id: 'page', header: 'Trang', cell: ({ page }) => BANNER_PAGE_NAME[page] },
  STATE_COLUMN,
  PERIOD_COLUMN,
  EDITED_COLUMN,
];

export function EditedBannersScreen({ banners, page, onUnpublish }: EditedBannersScreenProps) {
  const [leaving, setLeaving] = useState<EditedBanner | null>(null);

  const actionsOf = (row: EditedBanner) => [
    { label: 'Sửa', icon: Pencil, href: editorUrl(ADMIN_PATH.banners, row.id) },
    ...(isUp(row)
      ? [{ label: 'Gỡ xuống', icon: EyeOff, critical: true, onAction: () => setLeaving(row) }]
      : []),
  ];

  return (
    <AdminSheet
      title="Biểu ngữ"
      description="Ô giới thiệu trên trang chủ và trang kết quả."
      actions={
        <ButtonLink href={editorUrl(ADMIN_PATH.banners, 'new')} icon={Plus}>
          Tạo biểu ngữ
        </ButtonLink>
      }
    >
      <PagedTable
        label="Biểu ngữ"
        columns={columns()}
        list={banners}
        rowName={({ title }) => title}
        rowActions={actionsOf}
        page={page}
        hrefOf={(number) => listHref(ADMIN_PATH.banners, {}, number)}
        empty={
          <EmptyState icon={Image} title="Chưa có biểu ngữ nào">
            Một biểu ngữ dẫn người xem tới bộ sưu tập, bài viết hoặc ưu đãi.
          </EmptyState>
        }
      />
      {leaving && (
        <Confirmation
          title="Gỡ biểu ngữ này?"
          confirmLabel="Gỡ xuống"
          critical
          onConfirm={() => onUnpublish(leaving.id)}
          onClose={() => setLeaving(null)}
        >
          {`“${leaving.title}” sẽ trở lại là bản nháp. Bạn có thể cho hiển thị lại bất cứ lúc nào.`}
        </Confirmation>
      )}
    </AdminSheet>
  );
}
