import { found, notFound } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { findPeople, findSeller } from '../account';
import { loadSummaries } from '../listing';
import { countByCategory, findShownIds, hasPostedOpenly } from './queries';

export const sellerHandlers = {
  async getSellerProfile({ id, ...page }, context) {
    if (!(await hasPostedOpenly(context, id))) throw notFound();
    const seller = found(await findSeller(context, id));
    const { description } = found((await findPeople(context, [id])).get(id));
    const categories = await countByCategory(context, id);

    return {
      seller: { ...seller, description },
      categories,
      items: await loadSummaries(context, await findShownIds(context, id, page)),
      total: categories
        .filter((category) => !page.category_id || category.id === page.category_id)
        .reduce((sum, { total }) => sum + total, 0),
    };
  },
} satisfies Partial<Handlers>;
