import {
  ADMIN_PATH,
  editorUrl,
  type Failure,
  NOTICE_PLACEMENT_NAME,
  type NoticeRow,
} from '@chophien/domain';
import { EyeOff, Megaphone, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { Confirmation } from '../../staff/parts/Confirmation';
import { listHref, type PagedRows, PagedTable } from '../../staff/parts/PagedTable';
import { EDITED_COLUMN, isUp, PERIOD_COLUMN, STATE_COLUMN, titleColumn } from '../parts/columns';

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
  const [leaving, setLeaving] = useState<NoticeRow | null>(null);

  const actionsOf = (row: NoticeRow) => [
    { label: 'Sửa', icon: Pencil, href: editorUrl(ADMIN_PATH.notices, row.id) },
    ...(isUp(row)
      ? [{ label: 'Gỡ xuống', icon: EyeOff, critical: true, onAction: () => setLeaving(row) }]
      : []),
  ];

  return (
    <AdminSheet
      title="Thông báo chung"
      description="Lời nhắn tới mọi người dùng, hiện ngay trên trang."
      actions={
        <ButtonLink href={editorUrl(ADMIN_PATH.notices, 'new')} icon={Plus}>
          Tạo thông báo
        </ButtonLink>
      }
    >
      <PagedTable
        label="Thông báo chung"
        columns={columns()}
        list={notices}
        rowName={({ title }) => title}
        rowActions={actionsOf}
        page={page}
        hrefOf={(number) => listHref(ADMIN_PATH.notices, {}, number)}
        empty={
          <EmptyState icon={Megaphone} title="Chưa có thông báo nào">
            Hãy dùng thông báo cho lịch bảo trì, cảnh báo lừa đảo hoặc tính năng mới.
          </EmptyState>
        }
      />
      {leaving && (
        <Confirmation
          title="Gỡ thông báo này?"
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
