import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { configOf } from './catalog';
import { findLocations } from './locations';
import { findQuickLinks } from './quickLinks';
import { findTextLinks } from './textLinks';
import { countChoices, keysThatApply, readSearch } from './values';

export const filterHandlers = {
  getFilterConfig({ id }, context) {
    const config = configOf(context, id);
    return found(config.category_id === id ? config : undefined);
  },

  async getFilterValues({ keys, ...filters }, context) {
    const search = await readSearch(context, filters);
    return countChoices(context, search, keys ?? keysThatApply(search));
  },

  getQuickLinks: (filters, context) => findQuickLinks(context, filters),
  getLocations: (filters, context) => findLocations(context, filters),
  getTextLinks: (filters, context) => findTextLinks(context, filters),
} satisfies Partial<Handlers>;
