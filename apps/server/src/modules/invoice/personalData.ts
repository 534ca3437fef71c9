import { and, eq, inArray, or } from 'drizzle-orm';
import type { PersonalData } from '../../platform/personalData';
import { listings } from '../listing';
import { presentInvoices } from './present';
import { invoices } from './tables';

/** Invoices are the operator's books and outlive the account, without the titles that it wrote. */
export const invoicePersonalData: PersonalData = {
  async export(context, userId) {
    const rows = await context
      .db()
      .select()
      .from(invoices)
      .where(eq(invoices.user_id, userId))
      .orderBy(invoices.id);
    return presentInvoices(context, rows);
  },

  async erase({ db }, userId) {
    const isOwn = eq(invoices.user_id, userId);
    const ownListings = db()
      .select({ id: listings.id })
      .from(listings)
      .where(eq(listings.user_id, userId));

    await db()
      .update(invoices)
      .set({ status: 'cancelled' })
      .where(and(isOwn, eq(invoices.status, 'open')));
    await db()
      .update(invoices)
      .set({ listing_title: null })
      .where(or(isOwn, inArray(invoices.listing_id, ownListings)));
  },
};
