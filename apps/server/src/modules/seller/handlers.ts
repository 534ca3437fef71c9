import { USER_TYPE } from '@chophien/domain';
import { found, notFound } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { findPeople, findSeller, isSuspended } from '../account';
import { countByCategory, hasPostedOpenly, shownListingsOf } from './queries';

export const sellerHandlers = {
  async getSellerProfile({ id, ...page }, context) {
    const seller = found(await findSeller(context, id));
    const isAgent = seller.user_type_id === USER_TYPE.agent && !(await isSuspended(context, id));
    if (!isAgent && !(await hasPostedOpenly(context, id))) throw notFound();
    const { description } = found((await findPeople(context, [id])).get(id));
    const categories = await countByCategory(context, id);

    return {
      seller: { ...seller, description },
      categories,
      ...(await shownListingsOf(context, id, page)),
    };
  },
} satisfies Partial<Handlers>;
