import { randomUUID } from 'node:crypto';
import { CATEGORY_TREE, postingConfigFor } from '@chophien/domain/catalog';
import { forbidden, found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { lockUser } from '../account';
import { findListingByDedupeKey, presentSummary } from '../listing';
import { prepareListing } from './prepare';
import { publishListings } from './publish';
import { assertWithinQuota, quotasOf } from './quota';
import { assertSameContent } from './repeat';

export const postingHandlers = {
  async getPostingStart(_input, context) {
    const { user } = context;
    return {
      categories: CATEGORY_TREE,
      quotas: await quotasOf(context, user?.id),
      contact: user && { contact_name: user.full_name, phone: user.phone },
    };
  },

  getPostingConfig: ({ id }) => found(postingConfigFor(id)),

  async createListing(input, context) {
    const { user } = context;
    if (input.user_id !== undefined && input.user_id !== user.id) throw forbidden();

    const listing = await prepareListing(context, input);
    const dedupe_key = `post:${user.id}:${input.request_id?.toLowerCase() ?? randomUUID()}`;

    await context.transaction(async () => {
      await lockUser(context, user.id);
      // A repeat is answered even if its first try took the last free place.
      const earlier = await findListingByDedupeKey(context, dedupe_key);
      if (earlier) return assertSameContent(earlier, listing);
      await assertWithinQuota(context, user.id, listing.category_id);
      await publishListings(context, [{ ...listing, dedupe_key }]);
    });
    return presentSummary(context, found(await findListingByDedupeKey(context, dedupe_key)));
  },
} satisfies Partial<Handlers>;
