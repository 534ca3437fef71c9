import {
  createBanner,
  getEditedBanner,
  getEditedBanners,
  unpublishBanner,
  updateBanner,
  uploadPhoto,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import {
  ADMIN_PATH,
  type BannerForm,
  decodePage,
  type EditedBanner,
  pageWindow,
} from '@chophien/domain';
import { BannerEditorScreen, EditedBannersScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';
import { useOpenId } from '../staff/useOpenId';
import { type Editable, useEditor } from './useEditor';

const BANNER: Editable<EditedBanner, BannerForm> = {
  listPath: ADMIN_PATH.banners,
  saved: 'Đã lưu biểu ngữ.',
  read: (client, id) => client.load(getEditedBanner, { id }),
  create: (client, values) => client.load(createBanner, values),
  update: (client, values) => client.load(updateBanner, values),
};

function Editor({ id }: { id: number | 'new' }) {
  const client = useClient();
  return (
    <BannerEditorScreen
      {...useEditor(BANNER, id)}
      onUpload={(file) => client.load(uploadPhoto, { file })}
    />
  );
}

function List() {
  const client = useClient();
  const refresh = useRefresh();
  const page = decodePage(useSearchParams()[0]);
  const change = useChange(() => refresh(getEditedBanners, pageWindow(page)));

  return (
    <EditedBannersScreen
      banners={useCall(getEditedBanners, pageWindow(page))}
      page={page}
      onUnpublish={(id) => change(client.load(unpublishBanner, { id }), 'Đã gỡ biểu ngữ.')}
    />
  );
}

export function Component() {
  usePageMeta({ title: 'Biểu ngữ' });
  const id = useOpenId();
  return id === null ? <List /> : <Editor key={id} id={id} />;
}
