import {
  acceptedStatusOf,
  BUSINESS_TYPE,
  type BusinessDecision,
  businessDecisionsFor,
  ORGANIZATION_STATUS,
  PATH,
} from '@chophien/domain';
import { eq, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { notify } from '../notification';
import { findCodeHolder, lockBusiness, profileColumns } from './rows';
import { type BusinessRow, businesses, registerKeys } from './tables';
import { dismissColleagues } from './team';

interface Verdict {
  id: number;
  version: number;
  decision: BusinessDecision;
  reason?: string;
}

const TITLES: Record<BusinessDecision, (name: string) => string> = {
  approve: (name) => `${name} đã được xác minh`,
  reject: (name) => `Hồ sơ của ${name} chưa được duyệt`,
  revoke: (name) => `${name} đã bị thu hồi xác minh`,
};

function assertDecidable(row: BusinessRow, { version, decision, reason }: Verdict): void {
  if (row.version !== version) {
    throw brokenRule(
      'edit_conflict',
      'Hồ sơ vừa được sửa hoặc đã có người xử lý. Bạn hãy xem lại bản mới nhất.',
    );
  }
  if (!businessDecisionsFor(row.status, row.published !== null).includes(decision)) {
    throw brokenRule(
      'decision_not_allowed',
      'Quyết định này không áp dụng được cho tình trạng hiện tại của hồ sơ.',
    );
  }
  if (decision !== 'approve' && !reason) {
    throw brokenRule('reason_required', 'Bạn chưa nhập lý do.', 'reason');
  }
}

/** The unique index would stop the second of two approvals too, but not in words. */
async function claimCode(context: Context, { id, profile }: BusinessRow): Promise<void> {
  await context.db().execute(sql`select pg_advisory_xact_lock(hashtext('tax-codes'))`);
  const holder = await findCodeHolder(context, profile.tax_code);
  if (holder && holder.id !== id) {
    throw brokenRule(
      'tax_code_taken',
      'Một hồ sơ khác đã được xác minh với mã này. Muốn duyệt, bạn cần thu hồi xác minh của hồ sơ đó trước.',
    );
  }
}

export function decideBusiness(context: Context, staffId: number, verdict: Verdict) {
  const { id, decision, reason = null } = verdict;
  return context.transaction(async () => {
    const row = found(await lockBusiness(context, eq(businesses.id, id)));
    if (row.owner_id === staffId) {
      throw brokenRule('own_request', 'Bạn không thể tự xét duyệt doanh nghiệp của mình.');
    }
    assertDecidable(row, verdict);

    const { profile } = row;
    const isApproval = decision === 'approve';
    if (isApproval) await claimCode(context, row);

    const published = { approve: profile, reject: row.published, revoke: null }[decision];
    const status = isApproval
      ? acceptedStatusOf(profile.business_type)
      : ORGANIZATION_STATUS.reject;
    const decided_at = new Date(context.now());
    await context
      .db()
      .update(businesses)
      .set({
        ...profileColumns(profile, published),
        status,
        reason,
        decided_at,
        version: row.version + 1,
      })
      .where(eq(businesses.id, id));

    if (published?.business_type !== BUSINESS_TYPE.company) {
      await context.db().delete(registerKeys).where(eq(registerKeys.business_id, id));
    }
    if (status === ORGANIZATION_STATUS.isBusiness) {
      await dismissColleagues(context, row, 'Công ty đã chuyển thành nhà tuyển dụng cá nhân.');
    }

    const { name } = (decision === 'revoke' && row.published) || profile;
    const welcome = isApproval && 'Tên và logo này sẽ hiện trên các tin tuyển dụng của bạn.';
    await notify(context, {
      user_id: row.owner_id,
      kind: 'listing_review',
      title: TITLES[decision](name),
      body: [welcome, reason && `${isApproval ? 'Ghi chú' : 'Lý do'}: ${reason}`]
        .filter(Boolean)
        .join(' '),
      url: PATH.editBusiness,
    });
    return { name, status };
  });
}
