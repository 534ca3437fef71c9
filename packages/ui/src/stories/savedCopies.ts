import { HOUR_MS, type ListingDetail, publicCopyOf, type SavedCopy } from '@chophien/domain';
import { SAMPLE_NOW } from '@chophien/domain/samples';

/** A copy that was saved so many hours before the stories' time. */
export function savedCopy(listing: ListingDetail, hoursAgo = 0): SavedCopy {
  const savedAt = new Date(SAMPLE_NOW - hoursAgo * HOUR_MS).toISOString();
  return { listing: publicCopyOf(listing), savedAt };
}
