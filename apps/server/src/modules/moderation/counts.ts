import type { Context } from '../../platform/context';
import { listings } from '../listing';
import { listProposedStreets } from '../place';
import { countReportedConversations } from './conversationReports';
import { countFeedback } from './feedback';
import { countReportedListings } from './listingReports';
import { isWaiting } from './queue';

/** What waits for staff. A listing's reports count as one. */
export async function countModerationWork(context: Context) {
  return {
    reviews: await context.db().$count(listings, isWaiting),
    reports:
      (await countReportedListings(context, 'waiting')) +
      (await countReportedConversations(context, 'waiting')),
    streets: (await listProposedStreets(context, { limit: 1, offset: 0 })).total,
    feedback: await countFeedback(context, 'waiting'),
  };
}
