import { ADMIN_PATH, type ArticleRow, articleUrl, editorUrl, type Failure } from '@chophien/domain';
import { Eye, EyeOff, Newspaper, Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { Confirmation } from '../../staff/parts/Confirmation';
import { listHref, type PagedRows, PagedTable } from '../../staff/parts/PagedTable';
import { EDITED_COLUMN, isUp, PERIOD_COLUMN, STATE_COLUMN, titleColumn } from '../parts/columns';

export interface EditedArticlesScreenProps {
  /** This page's articles, drafts included. */
  articles: PagedRows<ArticleRow>;
  /** The page that is shown, counted from 1. */
  page: number;
  /** Makes one a draft again, and answers why not if it could not. */
  onUnpublish: (id: number) => Promise<Failure | null>;
}

const columns = (): TableColumn<ArticleRow>[] => [
  titleColumn(ADMIN_PATH.news),
  {
    id: 'kind',
    header: 'Loại',
    cell: ({ kind }) => (kind === 'policy' ? 'Chính sách' : 'Tin tức'),
  },
  STATE_COLUMN,
  PERIOD_COLUMN,
  EDITED_COLUMN,
];

export function EditedArticlesScreen({ articles, page, onUnpublish }: EditedArticlesScreenProps) {
  const [leaving, setLeaving] = useState<ArticleRow | null>(null);

  const actionsOf = (row: ArticleRow) => [
    { label: 'Sửa', icon: Pencil, href: editorUrl(ADMIN_PATH.news, row.id) },
    ...(row.state === 'running'
      ? [{ label: 'Xem trên trang', icon: Eye, href: articleUrl(row.code) }]
      : []),
    ...(row.kind === 'news' && isUp(row)
      ? [{ label: 'Gỡ xuống', icon: EyeOff, critical: true, onAction: () => setLeaving(row) }]
      : []),
  ];

  return (
    <AdminSheet
      title="Bài viết"
      description="Tin tức và các chính sách của trang."
      actions={
        <ButtonLink href={editorUrl(ADMIN_PATH.news, 'new')} icon={Plus}>
          Viết bài
        </ButtonLink>
      }
    >
      <PagedTable
        label="Bài viết"
        columns={columns()}
        list={articles}
        rowName={({ title }) => title}
        rowActions={actionsOf}
        page={page}
        hrefOf={(number) => listHref(ADMIN_PATH.news, {}, number)}
        empty={
          <EmptyState icon={Newspaper} title="Chưa có bài viết nào">
            Nhấn Viết bài để đăng hướng dẫn hoặc tin tức đầu tiên.
          </EmptyState>
        }
      />
      {leaving && (
        <Confirmation
          title="Gỡ bài viết này?"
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
