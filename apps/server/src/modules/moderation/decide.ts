import { LISTING_STATUS_TEXT, MODERATION_FAILURE_CODE, REVIEW_STATUS } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { decideListing, statusOf, withListing } from '../lifecycle';
import type { ListingRow } from '../listing';
import { settleFlaggedWords } from '../screening';
import { refundUnusedDays, withRefundParties } from '../service';
import { closeReports } from './listingReports';

interface Verdict {
  id: number;
  /** The one that this member of staff has read. */
  version: number;
  staffId: number;
}

function alreadyDecided(row: ListingRow, now: number) {
  const status = LISTING_STATUS_TEXT[statusOf(row, now)].toLowerCase();
  const message = `Tin này vừa được người khác xử lý. Trạng thái hiện tại: ${status}.`;
  return brokenRule(MODERATION_FAILURE_CODE.alreadyDecided, message);
}

export function approve(context: Context, { id, version, staffId }: Verdict): Promise<void> {
  return withListing(context, id, async (row) => {
    if (row.state !== 'waiting') throw alreadyDecided(row, context.now());
    await decideListing(context, id, { approve: true, version, staffId });
    await settleFlaggedWords(context, id, true);
  });
}

/** `from` is what staff saw, so that a late rejection does not take down what a colleague approved. */
export function reject(
  context: Context,
  { id, version, staffId, reason }: Verdict & { reason: string },
  from: 'waiting' | 'approved',
): Promise<void> {
  return withRefundParties(context, id, async (row) => {
    // `decideListing` refuses another version, and says that the seller made it.
    if (row.version === version && row.review_status !== REVIEW_STATUS[from]) {
      throw alreadyDecided(row, context.now());
    }
    await decideListing(context, id, { approve: false, reason, version, staffId });
    await settleFlaggedWords(context, id, false);
    await closeReports(context, id, 'upheld');
    await refundUnusedDays(context, id);
  });
}
