import type { ScreenedPrice } from '@chophien/domain';
import type { ListingRow } from '../listing';

/** What screening reads. A `NewListing` and a `ListingRow` both have it. */
export interface ScreenedContent
  extends ScreenedPrice,
    Pick<ListingRow, 'title' | 'body' | 'attributes' | 'photo_ids'> {}

export interface ScreenedListing extends ScreenedContent {
  /** Given for an edit. */
  id?: number;
  user_id: number;
  contact_name?: string;
  street_id?: number | null;
}
