import { saveSearch, useAction } from '@chophien/api';
import { PATH, type SearchFilters, searchKey, searchNameFrom } from '@chophien/domain';
import { SaveSearchButton } from '@chophien/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useLoginUrl } from '../account/useReturnUrl';
import { useSession } from '../account/useSession';
import { useRuntime } from '../runtime/runtime';
import { notePendingSave, takePendingSave } from './pendingSave';

/** "Lưu tìm kiếm". A guest logs in first, and the search is saved on their return. */
export function SaveSearch({ filters, title }: { filters: SearchFilters; title: string }) {
  const { storage, toasts } = useRuntime();
  const { isAuthorized } = useSession();
  const loginUrl = useLoginUrl();
  const navigate = useNavigate();
  const { run, busy } = useAction(saveSearch);
  const [savedKey, setSavedKey] = useState<string>();
  const key = searchKey(filters);

  async function save(name?: string) {
    const { data, failure } = await run({ filters, name });
    if (failure) toasts.show({ tone: 'critical', message: failure.message });
    if (!data) return;
    setSavedKey(key);
    toasts.show({
      tone: 'positive',
      message: data.already_saved
        ? 'Bạn đã lưu tìm kiếm này rồi.'
        : 'Đã lưu tìm kiếm. Tin mới sẽ được báo cho bạn mỗi sáng.',
    });
  }

  function logInFirst() {
    notePendingSave(storage, key);
    void navigate(loginUrl, { state: { required: true } });
  }

  // The page's title may still be loading, so the server names it.
  const resume = useEffectEvent(() => void save());
  useEffect(() => {
    if (isAuthorized && takePendingSave(storage, key)) resume();
  }, [isAuthorized, storage, key]);

  // "Everything" is not a search.
  if (key === '') return null;
  const resting = savedKey === key ? 'saved' : 'unsaved';
  return (
    <SaveSearchButton
      state={busy ? 'saving' : resting}
      onSave={isAuthorized ? () => void save(searchNameFrom(title)) : logInFirst}
      onManage={() => void navigate(PATH.savedSearches)}
    />
  );
}
