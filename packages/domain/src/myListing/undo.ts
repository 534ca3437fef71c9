import type { ListingStatus, OwnerAction } from '../listing/transitions';

/** The action that puts a listing back in the status that it had, if there is one. */
export function undoOfOwnerAction(action: OwnerAction, from: ListingStatus): OwnerAction | null {
  if (action === 'delete') return 'undelete';
  if (action === 'hide' || action === 'mark_sold') return from === 'active' ? 'show' : null;
  return null;
}
