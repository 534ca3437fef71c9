import {
  createArticle,
  getEditedArticle,
  getEditedArticles,
  unpublishArticle,
  updateArticle,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import {
  ADMIN_PATH,
  type ArticleForm,
  decodePage,
  type EditedArticle,
  pageWindow,
} from '@chophien/domain';
import { ArticleEditorScreen, EditedArticlesScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';
import { useOpenId } from '../staff/useOpenId';
import { type Editable, useEditor } from './useEditor';
import { usePreview } from './usePreview';

const ARTICLE: Editable<EditedArticle, ArticleForm> = {
  listPath: ADMIN_PATH.news,
  saved: 'Đã lưu bài viết.',
  read: (client, id) => client.load(getEditedArticle, { id }),
  create: (client, values) => client.load(createArticle, values),
  update: (client, values) => client.load(updateArticle, values),
};

function Editor({ id }: { id: number | 'new' }) {
  return <ArticleEditorScreen {...useEditor(ARTICLE, id)} {...usePreview()} />;
}

function List() {
  const client = useClient();
  const refresh = useRefresh();
  const page = decodePage(useSearchParams()[0]);
  const change = useChange(() => refresh(getEditedArticles, pageWindow(page)));

  return (
    <EditedArticlesScreen
      articles={useCall(getEditedArticles, pageWindow(page))}
      page={page}
      onUnpublish={(id) => change(client.load(unpublishArticle, { id }), 'Đã gỡ bài viết.')}
    />
  );
}

export function Component() {
  usePageMeta({ title: 'Bài viết' });
  const id = useOpenId();
  return id === null ? <List /> : <Editor key={id} id={id} />;
}
