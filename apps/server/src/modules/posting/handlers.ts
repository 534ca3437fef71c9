import { CATEGORY_TREE, postingConfigFor } from '@chophien/domain/catalog';
import { found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { readUser } from '../account';
import { actingFor, namedMember } from '../agentLink';
import { quotasOf } from '../lifecycle';
import { findPhotos } from '../photo';
import { createListing } from './create';
import { editListing, findEditable } from './edit';
import { presentEditable, presentPosted } from './present';

export const postingHandlers = {
  async getPostingStart({ user_id }, context) {
    const user =
      context.user && (await readUser(context, await actingFor(context, context.user.id, user_id)));
    return {
      categories: CATEGORY_TREE,
      quotas: await quotasOf(context, user?.id),
      contact: user && { contact_name: user.full_name, phone: user.phone },
    };
  },

  getPostingConfig: ({ id }) => found(postingConfigFor(id)),

  async findGonePhotos({ photo_ids }, context) {
    const kept = await findPhotos(context, photo_ids);
    return { photo_ids: photo_ids.filter((id) => !kept.has(id)) };
  },

  createListing: async (input, context) =>
    presentPosted(context, await createListing(context, input)),

  async getListingToEdit({ id }, context) {
    const row = await findEditable(context, id);
    const member = await namedMember(context, context.user.id, row.user_id);
    return { ...(await presentEditable(context, row)), member };
  },

  updateListing: async (input, context) =>
    presentPosted(context, await editListing(context, input)),
} satisfies Partial<Handlers>;
