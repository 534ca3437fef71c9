import { COVER_SERVICE_IDS, shareOf } from '@chophien/domain';
import { found } from '../../../platform/http/apiError';
import { type LineRow, updateLine } from '../../invoice';
import { actOnListing, extendTerm, settleQuota } from '../../lifecycle';
import { addPeriod, followPeriods, lastPeriodEnd, stopPeriodsOfInvoice } from '../../promotion';
import { assertCanTake } from '../eligibility';
import { sellerOf } from '../parties';
import { findService } from '../prices';
import { lineOf, type Product } from './product';

const hasCover = (lines: LineRow[]) =>
  lines.some(({ service_id }) => COVER_SERVICE_IDS.includes(service_id));

export const listingService: Product = {
  async price(context, item) {
    if (!('days' in item)) return undefined;
    const terms = await findService(context, item.service_id);
    return terms?.unit === 'day' ? lineOf(terms, item.days) : undefined;
  },

  check: (context, lines, listing) => assertCanTake(context, listing, lines),

  async deliver(context, lines, invoice) {
    const listingId = found(invoice.listing_id);
    for (const { id, service_id, quantity, paid_main, total } of lines) {
      const { starts_at, ends_at } = await addPeriod(context, {
        listingId,
        serviceId: service_id,
        days: quantity,
        source: 'purchase',
        invoiceId: invoice.id,
        mainDays: shareOf(quantity, paid_main, total),
      });
      await updateLine(context, id, { starts_at, ends_at });
    }

    const listing = await extendTerm(context, listingId, await lastPeriodEnd(context, listingId));
    await followPeriods(context, listingId);
    if (hasCover(lines)) {
      if (listing.hidden_reason === 'owner') {
        await actOnListing(context, listingId, 'show', invoice.user_id);
      }
      await settleQuota(context, listing.user_id);
    }
  },

  async takeBack(context, lines, { id, listing_id }) {
    await stopPeriodsOfInvoice(context, id);
    if (listing_id !== null && hasCover(lines))
      await settleQuota(context, await sellerOf(context, listing_id));
  },
};
