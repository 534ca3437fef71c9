import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { actingFor, namedMember } from '../agentLink';
import { findListing } from '../listing';
import { daysOf, saveLeadState } from '../tracking';
import { actOnMany, actOnOne } from './act';
import { filtersOf } from './filters';
import { historyOf } from './history';
import { leadsOf } from './leads';
import { presentMine, presentOne } from './present';
import { countByState, loadRows, outlineMine } from './queries';

export const myListingHandlers = {
  async getMyListings({ state, limit, offset, user_id, ...narrowing }, context) {
    const sellerId = await actingFor(context, context.user.id, user_id);
    const ids = (await outlineMine(context, sellerId, narrowing))
      .filter((each) => (state ? each.state === state : each.state !== 'deleted'))
      .map(({ id }) => id);
    const rows = await loadRows(context, ids.slice(offset, offset + limit));
    return { items: await presentMine(context, rows), total: ids.length };
  },

  async getMyListingCounts({ user_id, ...narrowing }, context) {
    const sellerId = await actingFor(context, context.user.id, user_id);
    return countByState(await outlineMine(context, sellerId, narrowing));
  },

  getMyListingFilters: async ({ user_id }, context) =>
    filtersOf(context, await actingFor(context, context.user.id, user_id)),

  async getMyListing({ id }, context) {
    const row = found(await findListing(context, id));
    const member = await namedMember(context, context.user.id, row.user_id);
    return { ...(await presentOne(context, row)), member };
  },

  async getMyListingDays({ ids, days }, context) {
    return { items: await daysOf(context, ids, days), total: days };
  },

  getListingHistory: ({ id, ...page }, context) => historyOf(context, context.user.id, id, page),

  getListingLeads: ({ id, ...page }, context) => leadsOf(context, context.user.id, id, page),

  async setLeadState({ classified_id, ...lead }, context) {
    await saveLeadState(context, { listing_id: classified_id, ...lead });
    return {};
  },

  hideListing: ({ id, sold }, context) => actOnOne(context, id, sold ? 'mark_sold' : 'hide'),
  showListing: ({ id }, context) => actOnOne(context, id, 'show'),
  refreshListing: ({ id }, context) => actOnOne(context, id, 'refresh'),
  deleteListing: ({ id }, context) => actOnOne(context, id, 'delete'),
  undeleteListing: ({ id }, context) => actOnOne(context, id, 'undelete'),

  async actOnListings({ ids, action }, context) {
    const items = await actOnMany(context, ids, action);
    return { items, total: items.length };
  },
} satisfies Partial<Handlers>;
