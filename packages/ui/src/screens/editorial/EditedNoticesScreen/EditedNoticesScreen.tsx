import { ADMIN_PATH, type Failure, NOTICE_PLACEMENT_NAME, type NoticeRow } from '@chophien/domain';
import { Megaphone } from 'lucide-react';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import type { PagedRows } from '../../staff/parts/PagedTable';
import { EDITED_COLUMN, isUp, PERIOD_COLUMN, STATE_COLUMN, titleColumn } from '../parts/columns';
import { EditedList, unpublishing } from '../parts/EditedList';

export interface EditedNoticesScreenProps {
  /** This page's notices, drafts included. */
  notices: PagedRows<NoticeRow>;
  /** The page that is shown, counted from 1. */
  page: number;
  /** Makes one a draft again, and answers why not if it could not. */
  onUnpublish: (id: number) => Promise<Failure | null>;
}

const columns = (): TableColumn<NoticeRow>[] => [
  titleColumn(ADMIN_PATH.notices),
  { id: 'placement', header: 'Vị trí', cell: ({ placement }) => NOTICE_PLACEMENT_NAME[placement] },
  STATE_COLUMN,
  PERIOD_COLUMN,
  EDITED_COLUMN,
];

export function EditedNoticesScreen({ notices, page, onUnpublish }: EditedNoticesScreenProps) {
  return (
    <EditedList
      path={ADMIN_PATH.notices}
      title="Thông báo chung"
      description="Lời nhắn tới mọi người dùng, hiện ngay trên trang."
      createLabel="Tạo thông báo"
      list={notices}
      page={page}
      columns={columns()}
      removal={{ ...unpublishing('thông báo'), isOffered: isUp, onConfirm: onUnpublish }}
    >
      <EmptyState icon={Megaphone} title="Chưa có thông báo nào">
        Hãy dùng thông báo cho lịch bảo trì, cảnh báo lừa đảo hoặc tính năng mới.
      </EmptyState>
    </EditedList>
  );
}
