import {
  EDIT_DRAFTS_PREFIX,
  editDraftsSchema,
  type SavedDraft,
  STORAGE_KEY,
  savedDraftSchema,
} from '@chophien/domain';
import type { SafeStorage } from '../runtime/storage';

export interface DraftStore {
  read(): SavedDraft | null;
  write(draft: SavedDraft | null): void;
}

/** An account has one draft of a new listing, and one for each listing that it is editing. */
export function draftStore(storage: SafeStorage, userId: number, listingId?: number): DraftStore {
  if (listingId === undefined) {
    const key = STORAGE_KEY.draftPrefix + userId;
    return {
      read: () => storage.readJson(key, savedDraftSchema),
      write: (draft) => storage.writeJson(key, draft),
    };
  }

  const key = EDIT_DRAFTS_PREFIX + userId;
  const readAll = () => storage.readJson(key, editDraftsSchema) ?? {};
  return {
    read: () => readAll()[listingId] ?? null,
    write(draft) {
      const { [listingId]: _, ...others } = readAll();
      const all = draft ? { ...others, [listingId]: draft } : others;
      storage.writeJson(key, Object.keys(all).length > 0 ? all : null);
    },
  };
}
