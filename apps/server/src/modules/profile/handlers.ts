import { brokenRule, found, notFound } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { findPeople, updateUser, withUser } from '../account';
import { countUnreadMessages } from '../inbox';
import { countUnreadNotifications } from '../notification';
import { ownsAvatar, removeAvatarsExcept } from '../photo';
import { authorizationHandlers } from './authorization';
import { emailHandlers } from './email';
import { passwordHandlers } from './password';
import { phoneHandlers } from './phones';
import { securityHandlers } from './security';

export const profileHandlers = {
  ...authorizationHandlers,
  ...emailHandlers,
  ...passwordHandlers,
  ...phoneHandlers,
  ...securityHandlers,

  getLoginInfo: async (_input, context) => ({
    roles: context.user.role === 'user' ? ['user'] : ['user', context.user.role],
    user_type_id: context.user.user_type_id,
    unread_messages: await countUnreadMessages(context, context.user.id),
    unread_notifications: await countUnreadNotifications(context, context.user.id),
  }),

  async getUser({ id }, context) {
    const person = found((await findPeople(context, [id])).get(id));
    if (person.deleted) throw notFound();
    return person;
  },

  updateSelf: (changes, context) => updateUser(context, context.user.id, changes),

  changeFullName: ({ full_name }, context) => updateUser(context, context.user.id, { full_name }),

  setAvatar: ({ image_id }, context) =>
    withUser(context, context.user.id, async ({ id }) => {
      if (image_id && !(await ownsAvatar(context, id, image_id))) {
        throw brokenRule(
          'photo_invalid',
          'Không tìm thấy ảnh này. Bạn hãy tải lên lại.',
          'image_id',
        );
      }
      const self = await updateUser(context, id, { avatar_id: image_id });
      await removeAvatarsExcept(context, id, image_id);
      return self;
    }),
} satisfies Partial<Handlers>;
