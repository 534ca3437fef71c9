import { ADMIN_PATH, BANNER_PAGE_NAME, type EditedBanner, type Failure } from '@chophien/domain';
import { Image } from 'lucide-react';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import type { PagedRows } from '../../staff/parts/PagedTable';
import { EDITED_COLUMN, isUp, PERIOD_COLUMN, STATE_COLUMN, titleColumn } from '../parts/columns';
import { EditedList, unpublishing } from '../parts/EditedList';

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
  return (
    <EditedList
      path={ADMIN_PATH.banners}
      title="Biểu ngữ"
      description="Ô giới thiệu trên trang chủ và trang kết quả."
      createLabel="Tạo biểu ngữ"
      list={banners}
      page={page}
      columns={columns()}
      removal={{ ...unpublishing('biểu ngữ'), isOffered: isUp, onConfirm: onUnpublish }}
    >
      <EmptyState icon={Image} title="Chưa có biểu ngữ nào">
        Một biểu ngữ dẫn người xem tới bộ sưu tập, bài viết hoặc ưu đãi.
      </EmptyState>
    </EditedList>
  );
}
