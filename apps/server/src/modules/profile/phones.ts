import { hintAtContact, PROFILE_FAILURE_CODE, PROFILE_LIMITS } from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { wholeList } from '../../platform/http/wholeList';
import {
  claimPhone,
  disclosePhone,
  guessCode,
  listPhones,
  otherPhones,
  phoneTaken,
  revokeWaysIn,
  takeGrant,
  updateUser,
  withUser,
} from '../account';
import { type Claim, deliverCode } from '../otp';
import { redeemAuthorization } from './authorization';
import { replaceListedPhone } from './listings';
import { expectContact, newContactExpired } from './newContact';
import { tellOfChange } from './tell';

const inUse = () => phoneTaken('Số điện thoại này đang được dùng cho một tài khoản.');

const claimOf = (userId: number, phone: string): Claim => ({
  recipient: phone,
  purpose: `add_phone:${userId}`,
});

async function assertRoom(context: Context, user: { id: number; phone: string }) {
  if ((await listPhones(context, user)).length < PROFILE_LIMITS.phones) return;
  throw brokenRule(
    PROFILE_FAILURE_CODE.tooManyPhones,
    `Mỗi tài khoản có tối đa ${PROFILE_LIMITS.phones} số điện thoại. Bạn hãy xóa bớt một số.`,
  );
}

async function dropOther({ db }: Context, phone: string) {
  await db().delete(otherPhones).where(eq(otherPhones.phone, phone));
}

export const phoneHandlers = {
  getPhones: async (_input, context) => wholeList(await listPhones(context, context.user)),

  async sendPhoneCode({ phone, type, proof }, context) {
    await assertRoom(context, context.user);
    if (await disclosePhone(context, phone)) throw inUse();
    await expectContact(context, 'new_phone', phone, proof);
    return deliverCode(context, claimOf(context.user.id, phone), type);
  },

  async addPhone({ phone, code }, context) {
    const user_id = context.user.id;
    await guessCode(context, user_id, claimOf(user_id, phone), code);

    return withUser(context, user_id, async (user) => {
      const grant = await takeGrant(context, { user_id, purposes: ['new_phone'], subject: phone });
      if (!grant) throw newContactExpired();
      await assertRoom(context, user);
      if (!(await claimPhone(context, phone))) throw inUse();

      await context.db().insert(otherPhones).values({ user_id, phone });
      await tellOfChange(context, user_id, `Đã thêm số điện thoại ${hintAtContact(phone)}`);
      return context.user;
    });
  },

  setMainPhone: ({ phone, proof }, context) =>
    withUser(context, context.user.id, async (user) => {
      const chosen = found((await listPhones(context, user)).find((own) => own.phone === phone));
      if (chosen.is_main) return { ...context.user, phone };
      await redeemAuthorization(context, 'main_phone', proof);

      await dropOther(context, phone);
      await context.db().insert(otherPhones).values({ user_id: user.id, phone: user.phone });
      await revokeWaysIn(context, user.id);
      await tellOfChange(context, user.id, `Số điện thoại chính nay là ${hintAtContact(phone)}`);
      return updateUser(context, user.id, { phone });
    }),

  removePhone: ({ phone, proof }, context) =>
    withUser(context, context.user.id, async (user) => {
      const phones = await listPhones(context, user);
      found(phones.find((own) => own.phone === phone));
      const main = phones.find((own) => own.phone !== phone)?.phone;
      if (!main) {
        throw brokenRule(
          PROFILE_FAILURE_CODE.lastPhone,
          'Tài khoản cần ít nhất một số điện thoại. Bạn hãy thêm số khác trước.',
        );
      }
      await redeemAuthorization(context, 'remove_phone', proof);

      await dropOther(context, phone);
      await dropOther(context, main);
      await replaceListedPhone(context, user.id, phone, main);
      await revokeWaysIn(context, user.id);
      await tellOfChange(context, user.id, `Đã xóa số điện thoại ${hintAtContact(phone)}`);
      return updateUser(context, user.id, { phone: main });
    }),
} satisfies Partial<Handlers>;
