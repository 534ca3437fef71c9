import { RECRUITING_REFUSAL } from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { colleagueIdsOf } from '../business';
import type { InvoiceRow } from '../invoice';
import { seekerProfiles } from '../seeker';
import { isFindable, standingOf } from './standing';
import { candidatePurchases } from './tables';

/** Colleagues lock different users, so the profile is where their purchases wait for each other. */
async function lockSeekerOf({ db }: Context, candidateId: number): Promise<number> {
  const [row] = await db()
    .select({ id: seekerProfiles.user_id })
    .from(seekerProfiles)
    .where(and(eq(seekerProfiles.id, candidateId), isFindable()))
    .for('update');
  if (row) return row.id;
  throw brokenRule(RECRUITING_REFUSAL.unavailable, 'Ứng viên này không còn hiển thị hồ sơ.');
}

export async function assertCanBuyCandidate(
  context: Context,
  buyerId: number,
  candidateId: number,
): Promise<void> {
  const seekerId = await lockSeekerOf(context, candidateId);
  if (seekerId === buyerId) {
    throw brokenRule(RECRUITING_REFUSAL.oneself, 'Đây là hồ sơ của chính bạn.');
  }

  const teamIds = await colleagueIdsOf(context, buyerId);
  const { is_bought, application_id } = (await standingOf(context, teamIds, [seekerId]))(seekerId);
  if (is_bought) {
    throw brokenRule(
      RECRUITING_REFUSAL.alreadyBought,
      'Bạn hoặc đồng nghiệp đã mở liên hệ của ứng viên này, nên không cần trả thêm.',
    );
  }
  if (application_id !== null) {
    throw brokenRule(
      RECRUITING_REFUSAL.alreadyApplied,
      'Ứng viên này đã nộp hồ sơ cho bạn. Liên hệ có sẵn trong mục Hồ sơ ứng tuyển.',
    );
  }
}

export async function grantCandidate(context: Context, invoice: InvoiceRow, candidateId: number) {
  const seeker_id = await lockSeekerOf(context, candidateId);
  await context
    .db()
    .insert(candidatePurchases)
    .values({
      buyer_id: invoice.user_id,
      seeker_id,
      invoice_id: invoice.id,
      bought_at: new Date(context.now()),
    });
}

export async function revokeCandidate({ db }: Context, invoiceId: number): Promise<void> {
  await db().delete(candidatePurchases).where(eq(candidatePurchases.invoice_id, invoiceId));
}
