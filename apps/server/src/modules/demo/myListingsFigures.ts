import { CONTACT_TYPE, DAY_MS, HOUR_MS, type LeadState, vietnamDay } from '@chophien/domain';
import { createRandom } from '@chophien/domain/samples';
import { and, desc, eq, isNotNull, isNull, ne } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { users } from '../account';
import { conversations } from '../inbox';
import type { ListingRow } from '../listing';
import { listingDays, recordLead, saveLeadState } from '../tracking';

const CALLERS: LeadState[] = ['new', 'negotiating', 'contacted', 'lost'];

/** Attention is highest when a listing is new, and fades. */
export async function fillFigures(context: Context, listing: ListingRow, until: number) {
  const random = createRandom(listing.id);
  const start = listing.published_at.getTime();
  const count = Math.max(1, Math.floor((until - start) / DAY_MS) + 1);

  const days = Array.from({ length: count }, (_, age) => {
    const views = Math.round((8 + 30 / (age + 1)) * random.between(0.7, 1.4));
    return {
      listing_id: listing.id,
      day: vietnamDay(until - (count - 1 - age) * DAY_MS),
      impressions: views * random.int(9, 15),
      views,
      calls: Math.max(Math.ceil(CALLERS.length / count), random.int(0, Math.ceil(views / 12))),
      chats: random.int(0, 1),
    };
  });
  await context.db().insert(listingDays).values(days).onConflictDoNothing();
}

/** Those who wrote about it, and a few other sellers who looked at the number. */
export async function fillLeads(context: Context, listing: ListingRow, until: number) {
  const { id: listing_id } = listing;
  const span = Math.min(until - listing.published_at.getTime(), 90 * HOUR_MS);

  const callers = await context
    .db()
    .select({ id: users.id })
    .from(users)
    .where(and(isNotNull(users.phone), isNull(users.password_hash), ne(users.id, listing.user_id)))
    .orderBy(desc(users.id))
    .limit(CALLERS.length)
    .offset(listing_id % 20);
  for (const [index, { id: user_id }] of callers.entries()) {
    const then = { ...context, now: () => until - Math.round((span * (index + 1)) / 6) };
    await recordLead(then, { listing_id, user_id, type: CONTACT_TYPE.call });
    await saveLeadState(context, { listing_id, user_id, state: CALLERS[index] ?? 'new' });
  }

  const chats = await context
    .db()
    .select()
    .from(conversations)
    .where(eq(conversations.listing_id, listing_id));
  for (const { buyer_id: user_id } of chats) {
    if (user_id) await recordLead(context, { listing_id, user_id, type: CONTACT_TYPE.chat });
  }
}
