import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { describeSearch, nameSites } from './describe';
import { findFeaturedPage, findListings, search } from './find';
import { findLoosening } from './loosen';
import { suggest } from './suggest';

export const searchHandlers = {
  async searchListings({ limit, offset, ...filters }, context) {
    const { plan, result } = await search(context, filters, { limit, offset });
    const sites = await nameSites(context, filters);
    const loosening = result.total === 0 ? await findLoosening(context, plan, sites) : undefined;
    return { ...result, understood: describeSearch(plan, sites, loosening) };
  },

  getLatestListings: ({ category_id, ...page }, context) =>
    findListings(context, { category_id, sort: 'newest' }, page),

  getSpecialListings: ({ limit, offset, reverse, ...filters }, context) =>
    findFeaturedPage(context, { limit, offset }, filters, reverse),

  getSuggestions: async (input, context) => wholeList(await suggest(context, input)),
} satisfies Partial<Handlers>;
