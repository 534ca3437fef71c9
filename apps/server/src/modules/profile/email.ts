import { hintAtContact, OTP_TYPE, PATH, PROFILE_FAILURE_CODE } from '@chophien/domain';
import { eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ApiError, brokenRule } from '../../platform/http/apiError';
import type { Handlers } from '../../platform/http/handler';
import { spend } from '../../platform/rateLimit/rateLimit';
import {
  CONTACT_CHECKS_PER_ADDRESS,
  findGrant,
  guessCode,
  issueGrant,
  linkInvalid,
  revokeWaysIn,
  takeGrant,
  updateUser,
  users,
  withUser,
} from '../account';
import { sendMail, siteUrl } from '../delivery';
import { assertCanSend, type Claim, deliverCode } from '../otp';
import { expectContact, newContactExpired } from './newContact';
import { tellOfChange } from './tell';

const PENDING = { purposes: ['new_email'] } as const;

const claimOf = (userId: number, email: string): Claim => ({
  recipient: email,
  purpose: `change_email:${userId}`,
});

async function assertEmailIsFree({ db }: Context, email: string) {
  if ((await db().$count(users, eq(users.email, email))) === 0) return;
  throw brokenRule(
    PROFILE_FAILURE_CODE.emailTaken,
    'Địa chỉ e-mail này đang được dùng cho một tài khoản.',
    'email',
  );
}

/** The link carries the pending change's own token, so a new link replaces the last. */
async function issueLink(context: Context, user_id: number, subject: string) {
  const pending = await takeGrant(context, { ...PENDING, user_id, subject });
  if (!pending) throw newContactExpired();
  const fragment = new URLSearchParams({ verify_hash: await issueGrant(context, pending) });
  return `${siteUrl(context)}${PATH.confirmEmail}#${fragment}`;
}

function adoptEmail(
  context: Context,
  { user_id, subject: email }: { user_id: number; subject: string },
  refusal: () => ApiError,
) {
  return withUser(context, user_id, async (user) => {
    if (!(await takeGrant(context, { ...PENDING, user_id, subject: email }))) throw refusal();
    await context.db().execute(sql`select pg_advisory_xact_lock(hashtext(${`email:${email}`}))`);
    await assertEmailIsFree(context, email);
    await revokeWaysIn(context, user_id);

    const self = await updateUser(context, user_id, { email });
    const title = `E-mail của tài khoản nay là ${hintAtContact(email)}`;
    await tellOfChange(context, user_id, title);
    if (user.email) {
      const text = `${title}. Nếu không phải bạn thực hiện, hãy gọi ngay ${context.settings.supportPhone}.`;
      await sendMail(context, { to: user.email, subject: 'Địa chỉ e-mail đã được thay đổi', text });
    }
    return self;
  });
}

export const emailHandlers = {
  async sendEmailCode({ email, proof }, context) {
    const { id } = context.user;
    assertCanSend(context, OTP_TYPE.email);
    await spend(context, CONTACT_CHECKS_PER_ADDRESS, context.address);
    await assertEmailIsFree(context, email);
    await expectContact(context, 'new_email', email, proof);
    return deliverCode(context, claimOf(id, email), OTP_TYPE.email, () =>
      issueLink(context, id, email),
    );
  },

  async verifyEmail({ code }, context) {
    const user_id = context.user.id;
    const pending = await findGrant(context, { ...PENDING, user_id });
    if (!pending) throw newContactExpired();
    await guessCode(context, user_id, claimOf(user_id, pending.subject), code);
    return adoptEmail(context, pending, newContactExpired);
  },

  async confirmEmail({ verify_hash }, context) {
    const pending = await findGrant(context, { ...PENDING, token: verify_hash });
    if (!pending) throw linkInvalid();
    await adoptEmail(context, pending, linkInvalid);
    return { email: pending.subject };
  },
} satisfies Partial<Handlers>;
