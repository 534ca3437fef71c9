import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import { describeSearch } from './describe';
import { findFeaturedPage } from './find';
import { findLoosening } from './loosen';
import { planOf } from './plan';
import { findResults } from './queries';
import { suggest } from './suggest';
import { understand } from './understand';

export const searchHandlers = {
  async searchListings({ limit, offset, ...filters }, context) {
    const plan = await understand(context, filters);
    const results = await findResults(context, plan, { limit, offset });
    const loosening = results.total === 0 ? await findLoosening(context, plan) : undefined;
    return { ...results, total_is_exact: true, understood: describeSearch(plan, loosening) };
  },

  getLatestListings: ({ category_id, ...page }, context) =>
    findResults(context, planOf({ category_id, sort: 'newest' }), page),

  async getSpecialListings({ limit, offset, reverse, ...filters }, context) {
    return findFeaturedPage(context, { limit, offset }, filters, reverse);
  },

  getSuggestions: async (input, context) => wholeList(await suggest(context, input)),
} satisfies Partial<Handlers>;
