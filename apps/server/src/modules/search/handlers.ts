import type { Handlers } from '../../platform/http/handler';
import { search } from './queries';

export const searchHandlers = {
  async searchListings(query, context) {
    return { ...(await search(context, query)), total_is_exact: true };
  },

  getLatestListings: (query, context) => search(context, { ...query, sort: 'newest' }),
} satisfies Partial<Handlers>;
