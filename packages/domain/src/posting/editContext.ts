import type { PhotoUpload, PostingValues } from './draft';
import { changedParts, type EditableListing, valuesOfListing } from './editing';
import { restoredUploads } from './uploads';

export interface Editing {
  values: PostingValues;
  photos: PhotoUpload[];
  saved: EditableListing | null;
  /** The version that an edit began from. */
  version: number | null;
}

/** The form of a saved listing, unchanged. */
export function startFrom(saved: EditableListing): Editing {
  return {
    saved,
    version: saved.version,
    values: valuesOfListing(saved),
    photos: restoredUploads(saved.images),
  };
}

/** The listing as it was saved elsewhere after this edit began, if it was. */
export function editConflictOf({ saved, version }: Editing): EditableListing | null {
  return saved && version !== null && saved.version > version ? saved : null;
}

export function isUnchanged(editing: Editing): boolean {
  const { saved, version } = editing;
  return saved !== null && saved.version === version && changedParts(editing, saved).length === 0;
}

/** A newer version is taken without asking only where that loses nothing. */
export function withSaved(editing: Editing, saved: EditableListing): Editing {
  const isNewer = editConflictOf({ ...editing, saved }) !== null;
  const losesNothing = isUnchanged(editing) || changedParts(editing, saved).length === 0;
  return isNewer && losesNothing ? startFrom(saved) : { ...editing, saved };
}
