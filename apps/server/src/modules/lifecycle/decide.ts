import { LIFECYCLE_FAILURE_CODE, type ListingStatus, myListingUrl } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import type { ListingRow } from '../listing';
import { notify } from '../notification';
import { applyMove } from './apply';
import { withListing } from './lock';
import { statusOf } from './standing';

interface Decision {
  approve: boolean;
  /** For the seller, with a rejection. */
  reason?: string;
  staffId: number;
  /** The version that staff read. Leave it out to decide whatever the listing now says. */
  version?: number;
}

const AFTER_APPROVAL: Partial<Record<ListingStatus, string>> = {
  active: 'đã được duyệt và đang hiển thị.',
  expired: 'đã được duyệt nhưng đã hết hạn. Bạn hãy gia hạn để tin hiển thị lại.',
  unpaid: 'đã được duyệt nhưng chưa hiển thị, vì bạn đã dùng hết số tin miễn phí trong mục này.',
};

function wordsFor(row: ListingRow, { approve, reason }: Decision, now: number) {
  if (approve) {
    const outcome = AFTER_APPROVAL[statusOf(row, now)] ?? 'đã được duyệt và vẫn đang ẩn.';
    return { title: 'Tin của bạn đã được duyệt', body: `“${row.title}” ${outcome}` };
  }
  return {
    title: 'Tin của bạn bị từ chối',
    body: `“${row.title}” cần được sửa trước khi hiển thị.${reason ? ` Lý do: ${reason}` : ''}`,
  };
}

/** Approves a waiting listing, or rejects one, live or not, and tells its seller. */
export function decideListing(context: Context, id: number, decision: Decision) {
  const { approve, reason, staffId, version } = decision;

  return withListing(context, id, async (row) => {
    if (version !== undefined && version !== row.version) {
      throw brokenRule(
        LIFECYCLE_FAILURE_CODE.editConflict,
        'Người bán vừa sửa tin này. Bạn hãy đọc bản mới trước khi quyết định.',
      );
    }

    const note = approve ? undefined : reason;
    const saved = await applyMove(
      context,
      row,
      { action: approve ? 'approve' : 'reject' },
      { actorId: staffId, note, changes: { review_note: note ?? null } },
    );
    await notify(context, {
      user_id: row.user_id,
      kind: 'listing_review',
      url: myListingUrl(id),
      ...wordsFor(saved, decision, context.now()),
    });
    return saved;
  });
}
