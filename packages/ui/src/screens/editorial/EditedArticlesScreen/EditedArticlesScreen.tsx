import { ADMIN_PATH, type ArticleRow, articleUrl, type Failure } from '@chophien/domain';
import { Eye, Newspaper } from 'lucide-react';
import type { TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import type { PagedRows } from '../../staff/parts/PagedTable';
import { EDITED_COLUMN, isUp, PERIOD_COLUMN, STATE_COLUMN, titleColumn } from '../parts/columns';
import { EditedList, unpublishing } from '../parts/EditedList';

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
  return (
    <EditedList
      path={ADMIN_PATH.news}
      title="Bài viết"
      description="Tin tức và các chính sách của trang."
      createLabel="Viết bài"
      list={articles}
      page={page}
      columns={columns()}
      otherActions={({ state, code }) =>
        state === 'running' ? [{ label: 'Xem trên trang', icon: Eye, href: articleUrl(code) }] : []
      }
      removal={{
        ...unpublishing('bài viết'),
        isOffered: (row) => row.kind === 'news' && isUp(row),
        onConfirm: onUnpublish,
      }}
    >
      <EmptyState icon={Newspaper} title="Chưa có bài viết nào">
        Nhấn Viết bài để đăng hướng dẫn hoặc tin tức đầu tiên.
      </EmptyState>
    </EditedList>
  );
}
