import type { Context } from '../../platform/context';
import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { findPublicListing, keepPublicIds, loadSummaries } from '../listing';
import { deleteFavorite, listFavoriteIds, saveFavorites } from './queries';

async function pageOf(context: Context, ids: number[], page: { limit: number; offset: number }) {
  const items = await loadSummaries(context, ids.slice(page.offset, page.offset + page.limit));
  return { items, total: ids.length };
}

export const favoriteHandlers = {
  async addFavorite({ classified_id }, context) {
    const { id } = found(await findPublicListing(context, classified_id));
    await saveFavorites(context, context.user.id, [id]);
    return {};
  },

  async mergeFavorites({ ids }, context) {
    await saveFavorites(context, context.user.id, await keepPublicIds(context, ids));
    return {};
  },

  async removeFavorite({ id }, context) {
    await deleteFavorite(context, context.user.id, id);
    return {};
  },

  async getFavoriteIds(_input, context) {
    return wholeList(await listFavoriteIds(context, context.user.id));
  },

  async getFavorites(page, context) {
    const ids = await listFavoriteIds(context, context.user.id);
    return pageOf(context, ids.toReversed(), page);
  },

  async getListingsByIds({ ids, ...page }, context) {
    return pageOf(context, await keepPublicIds(context, ids), page);
  },
} satisfies Partial<Handlers>;
