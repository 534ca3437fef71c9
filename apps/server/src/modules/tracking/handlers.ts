import { randomUUID } from 'node:crypto';
import { CONTACT_TYPE, type ContactType, HOUR_MS } from '@chophien/domain';
import type { Handlers } from '../../platform/http/handler';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { countOnce, keepCountable } from './count';
import { recordLead } from './leads';
import type { Counter } from './tables';

/** Generous, because a mobile network puts many people behind one address. */
function hourly(name: string, max: number): RateLimit {
  return { name, max, windowMs: HOUR_MS, reason: 'Có quá nhiều yêu cầu từ mạng của bạn.' };
}

const VIEWS = hourly('tracking-view', 1000);
const IMPRESSION_BATCHES = hourly('tracking-impression', 2000);
const CONTACTS = hourly('tracking-contact', 120);

const CONTACT_COUNTERS: Record<ContactType, Counter> = {
  [CONTACT_TYPE.call]: 'calls',
  [CONTACT_TYPE.chat]: 'chats',
  [CONTACT_TYPE.login]: 'logins',
};

export const trackingHandlers = {
  getClientId: () => ({ guid: randomUUID() }),

  async countView({ classified_id, client_id }, context) {
    await spend(context, VIEWS, context.address);
    await countOnce(context, 'views', await keepCountable(context, [classified_id]), client_id);
    return {};
  },

  async countImpressions({ ids, client_id }, context) {
    await spend(context, IMPRESSION_BATCHES, context.address);
    await countOnce(context, 'impressions', await keepCountable(context, ids), client_id);
    return {};
  },

  async countContact({ classified_id, type, client_id }, context) {
    await spend(context, CONTACTS, context.address);
    const [listing_id] = await keepCountable(context, [classified_id]);
    if (listing_id === undefined) return {};

    await countOnce(context, CONTACT_COUNTERS[type], [listing_id], client_id);
    if (context.user) await recordLead(context, { listing_id, user_id: context.user.id, type });
    return {};
  },
} satisfies Partial<Handlers>;
