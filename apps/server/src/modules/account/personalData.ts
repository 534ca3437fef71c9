import { DELETED_USER_NAME } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import { brokenRule } from '../../platform/http/apiError';
import type { PersonalData } from '../../platform/personalData';
import { revokeGrants } from './grants';
import { toSelf } from './people';
import { listPhones } from './phones';
import { endSessionsOf, listSessions } from './sessions';
import { consents, otherPhones, users } from './tables';
import { readUser } from './users';

export const accountPersonalData: PersonalData = {
  async export(context, userId) {
    const user = await readUser(context, userId);
    return {
      ...toSelf(context, user),
      phones: await listPhones(context, user),
      role: user.role,
      second_factor: user.second_factor,
      logins: await listSessions(context, userId),
      consents: await context
        .db()
        .select({ version: consents.version, accepted_at: consents.accepted_at })
        .from(consents)
        .where(eq(consents.user_id, userId)),
    };
  },

  // Consents stay: they are evidence, and say nothing of the person.
  async erase(context, userId) {
    // A role goes only by a logged change, which also sees that an administrator remains.
    if ((await readUser(context, userId)).role !== 'user') {
      throw brokenRule(
        'staff_account',
        'Tài khoản của nhân viên cần được gỡ vai trò trước khi xóa.',
      );
    }
    await endSessionsOf(context, userId);
    await revokeGrants(context, userId);
    await context.db().delete(otherPhones).where(eq(otherPhones.user_id, userId));
    await context
      .db()
      .update(users)
      .set({
        full_name: DELETED_USER_NAME,
        phone: null,
        email: null,
        password_hash: null,
        second_factor: null,
        description: '',
        avatar_id: null,
        suspension_reason: null,
        deleted_at: new Date(context.now()),
      })
      .where(eq(users.id, userId));
  },
};
