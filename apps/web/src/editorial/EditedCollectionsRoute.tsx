import {
  createCollection,
  deleteCollection,
  getCollectionCandidates,
  getEditedCollection,
  getEditedCollections,
  updateCollection,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import {
  ADMIN_PATH,
  type CollectionForm,
  decodePage,
  type EditedCollection,
  mapRemote,
  pageWindow,
} from '@chophien/domain';
import { CollectionEditorScreen, EditedCollectionsScreen } from '@chophien/ui';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';
import { useOpenId } from '../staff/useOpenId';
import { type Editable, useEditor } from './useEditor';

const COLLECTION: Editable<EditedCollection, CollectionForm> = {
  listPath: ADMIN_PATH.collections,
  saved: 'Đã lưu bộ sưu tập.',
  read: (client, id) => client.load(getEditedCollection, { id }),
  create: (client, values) => client.load(createCollection, values),
  update: (client, values) => client.load(updateCollection, values),
};

function Editor({ id }: { id: number | 'new' }) {
  const [q, setQuery] = useState('');
  const candidates = useCall(getCollectionCandidates, q ? { q } : null);
  return (
    <CollectionEditorScreen
      {...useEditor(COLLECTION, id)}
      query={q}
      candidates={mapRemote(candidates, ({ items }) => items)}
      onSearch={setQuery}
    />
  );
}

function List() {
  const client = useClient();
  const refresh = useRefresh();
  const page = decodePage(useSearchParams()[0]);
  const change = useChange(() => refresh(getEditedCollections, pageWindow(page)));

  return (
    <EditedCollectionsScreen
      collections={useCall(getEditedCollections, pageWindow(page))}
      page={page}
      onDelete={(id) => change(client.load(deleteCollection, { id }), 'Đã xóa bộ sưu tập.')}
    />
  );
}

export function Component() {
  usePageMeta({ title: 'Bộ sưu tập' });
  const id = useOpenId();
  return id === null ? <List /> : <Editor key={id} id={id} />;
}
