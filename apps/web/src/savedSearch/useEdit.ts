import {
  deleteSavedSearch,
  getSavedSearches,
  updateSavedSearch,
  useAction,
  useRefresh,
} from '@chophien/api';
import { FAILURE_CODE, type Failure } from '@chophien/domain';
import type { SavedSearchEdit } from '@chophien/ui';
import { useState } from 'react';
import { useRuntime } from '../runtime/runtime';

/** Renaming and deleting, each in its dialog. */
export function useEdit() {
  const { toasts } = useRuntime();
  const refresh = useRefresh();
  const update = useAction(updateSavedSearch);
  const remove = useAction(deleteSavedSearch);
  const [edit, setEdit] = useState<SavedSearchEdit | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function finish(outcome: { busy: boolean; failure: Failure | null }, done: string) {
    if (outcome.busy) return;
    // Another tab deleted it first.
    const isGone = outcome.failure?.code === FAILURE_CODE.notFound;
    if (outcome.failure && !isGone) return setFailure(outcome.failure);

    setEdit(null);
    toasts.show(
      isGone
        ? { tone: 'info', message: 'Tìm kiếm này đã bị xóa.' }
        : { tone: 'positive', message: done },
    );
    await refresh(getSavedSearches, {});
  }

  return {
    edit,
    failure,
    busy: update.busy || remove.busy,
    onEdit(next: SavedSearchEdit | null) {
      setFailure(null);
      setEdit(next);
    },
    onRename: async (id: number, name: string) =>
      finish(await update.run({ id, name }), 'Đã đổi tên tìm kiếm.'),
    onDelete: async (id: number) => finish(await remove.run({ id }), 'Đã xóa tìm kiếm.'),
  };
}
