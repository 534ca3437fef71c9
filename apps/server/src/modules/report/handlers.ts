import { HOUR_MS, REPORT_REASONS } from '@chophien/domain';
import { brokenRule, found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { keyedHash } from '../../platform/secrets';
import { findPublicListing } from '../listing';
import { listingReports } from './tables';

const REPORTS: RateLimit = {
  name: 'listing-report',
  max: 10,
  windowMs: HOUR_MS,
  reason: 'Bạn đã gửi quá nhiều báo cáo.',
};

export const reportHandlers = {
  getReportReasons: () => wholeList(REPORT_REASONS),

  async reportListing({ id, reason_id, note, client_id = '' }, context) {
    const { user, address } = context;
    const listing = found(await findPublicListing(context, id));
    if (listing.user_id === user?.id) {
      throw brokenRule('own_listing', 'Đây là tin của bạn, nên bạn không thể báo cáo.');
    }
    await spend(context, REPORTS, user ? `user:${user.id}` : `address:${address}`);

    const person = user ? `user:${user.id}` : `guest:${address}:${client_id}`;
    const reporter = keyedHash(context.settings, `report:${id}:${person}`);
    const report = { reason_id, note, reported_at: new Date(context.now()) };
    await context
      .db()
      .insert(listingReports)
      .values({ listing_id: id, reporter, user_id: user?.id, ...report })
      .onConflictDoUpdate({
        target: [listingReports.listing_id, listingReports.reporter],
        set: { ...report, handled_at: null, outcome: null },
      });
    return {};
  },
} satisfies Partial<Handlers>;
