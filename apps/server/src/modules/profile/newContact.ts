import { MINUTE_MS, NEW_CONTACT_MINUTES } from '@chophien/domain';
import type { Caller, RequestContext } from '../../platform/http/handler';
import { findGrant, issueGrant, takeGrant, withUser } from '../account';
import { proofInvalid } from '../otp';
import { redeemAuthorization } from './authorization';

const CHANGE_OF = { new_phone: 'add_phone', new_email: 'change_email' } as const;

export const newContactExpired = () =>
  proofInvalid('Yêu cầu này đã hết hạn hoặc đã hoàn tất. Bạn hãy bắt đầu lại.');

/**
 * Lets one new phone or address be confirmed, in place of any earlier one. Asking again for the same
 * one, to have its code resent, needs no new authorisation and gains no time.
 */
export function expectContact(
  context: RequestContext<Caller>,
  purpose: keyof typeof CHANGE_OF,
  subject: string,
  proof: string | undefined,
): Promise<void> {
  const user_id = context.user.id;
  return withUser(context, user_id, async () => {
    if (await findGrant(context, { user_id, purposes: [purpose], subject })) return;

    await redeemAuthorization(context, CHANGE_OF[purpose], proof);
    await takeGrant(context, { user_id, purposes: [purpose] });
    const expires_at = new Date(context.now() + NEW_CONTACT_MINUTES * MINUTE_MS);
    await issueGrant(context, { user_id, purpose, subject, expires_at });
  });
}
