import { MODERATION_FAILURE_CODE } from '@chophien/domain';
import { brokenRule } from '../../platform/http/apiError';
import type { Caller, RequestContext } from '../../platform/http/handler';
import { findListing } from '../listing';

/** A moderator does not clear their own listing. An administrator may have nobody else to ask. */
export async function assertImpartial(context: RequestContext<Caller>, listingId: number) {
  const { user } = context;
  if (user.role === 'administrator') return;
  if ((await findListing(context, listingId))?.user_id !== user.id) return;

  const message = 'Đây là tin của chính bạn, nên cần một người khác xử lý.';
  throw brokenRule(MODERATION_FAILURE_CODE.ownListing, message);
}
