import {
  createNotice,
  getEditedNotice,
  getEditedNotices,
  unpublishNotice,
  updateNotice,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import {
  ADMIN_PATH,
  decodePage,
  type EditedNotice,
  type NoticeForm,
  pageWindow,
} from '@chophien/domain';
import { EditedNoticesScreen, NoticeEditorScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';
import { useOpenId } from '../staff/useOpenId';
import { type Editable, useEditor } from './useEditor';
import { usePreview } from './usePreview';

const NOTICE: Editable<EditedNotice, NoticeForm> = {
  listPath: ADMIN_PATH.notices,
  saved: 'Đã lưu thông báo.',
  read: (client, id) => client.load(getEditedNotice, { id }),
  create: (client, values) => client.load(createNotice, values),
  update: (client, values) => client.load(updateNotice, values),
};

function Editor({ id }: { id: number | 'new' }) {
  return <NoticeEditorScreen {...useEditor(NOTICE, id)} {...usePreview()} />;
}

function List() {
  const client = useClient();
  const refresh = useRefresh();
  const page = decodePage(useSearchParams()[0]);
  const change = useChange(() => refresh(getEditedNotices, pageWindow(page)));

  return (
    <EditedNoticesScreen
      notices={useCall(getEditedNotices, pageWindow(page))}
      page={page}
      onUnpublish={(id) => change(client.load(unpublishNotice, { id }), 'Đã gỡ thông báo.')}
    />
  );
}

export function Component() {
  usePageMeta({ title: 'Thông báo chung' });
  const id = useOpenId();
  return id === null ? <List /> : <Editor key={id} id={id} />;
}
