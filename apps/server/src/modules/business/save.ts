import {
  acceptedStatusOf,
  BUSINESS_TYPE,
  type BusinessForm,
  isSameIdentity,
  ORGANIZATION_STATUS,
} from '@chophien/domain';
import { eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule } from '../../platform/http/apiError';
import { withUser } from '../account';
import { ownsLogo, removeLogosExcept } from '../photo';
import { findBusinessOf } from './employers';
import { findCodeHolder, lockOwnBusiness, profileColumns } from './rows';
import { type BusinessRow, businesses, colleagues } from './tables';
import { dismissColleagues } from './team';

/** Only a company is told: the same answer to an individual would say whose number is registered. */
async function assertCodeIsFree(context: Context, ownerId: number, form: BusinessForm) {
  if (form.business_type !== BUSINESS_TYPE.company) return;
  const holder = await findCodeHolder(context, form.tax_code);
  if (!holder || holder.owner_id === ownerId) return;

  throw brokenRule(
    'tax_code_taken',
    `Mã số thuế này thuộc một doanh nghiệp đã được xác minh. Bạn hãy xin mã mời từ người quản lý của doanh nghiệp, hoặc gọi ${context.settings.supportPhone} nếu có nhầm lẫn.`,
    'tax_code',
  );
}

async function create(context: Context, owner_id: number, form: BusinessForm) {
  if (await findBusinessOf(context, owner_id)) {
    throw brokenRule(
      'not_business_owner',
      'Chỉ người quản lý mới sửa được thông tin doanh nghiệp.',
    );
  }

  const now = new Date(context.now());
  const created = await context
    .db()
    .insert(businesses)
    .values({
      owner_id,
      ...profileColumns(form, null),
      status: ORGANIZATION_STATUS.waiting,
      submitted_at: now,
    })
    .returning();
  await context
    .db()
    .insert(colleagues)
    .values(created.map(({ id }) => ({ business_id: id, user_id: owner_id, joined_at: now })));
}

function changesOf({ now }: Context, row: BusinessRow, form: BusinessForm) {
  if (row.published && isSameIdentity(row.published, form)) {
    return { ...profileColumns(form, form), status: acceptedStatusOf(form.business_type) };
  }

  const isWaiting = row.status === ORGANIZATION_STATUS.waiting;
  return {
    ...profileColumns(form, row.published),
    status: ORGANIZATION_STATUS.waiting,
    submitted_at: isWaiting ? row.submitted_at : new Date(now()),
  };
}

async function edit(context: Context, row: BusinessRow, form: BusinessForm) {
  const changes = changesOf(context, row, form);
  const isAccepted = changes.status !== ORGANIZATION_STATUS.waiting;
  await context
    .db()
    .update(businesses)
    // While it waits, the next reviewer reads why it was last rejected.
    .set({ ...changes, reason: isAccepted ? null : row.reason, version: row.version + 1 })
    .where(eq(businesses.id, row.id));
}

export function saveBusiness(context: Context, ownerId: number, form: BusinessForm): Promise<void> {
  return withUser(context, ownerId, async () => {
    const row = await lockOwnBusiness(context, ownerId);
    if (form.logo_id && !(await ownsLogo(context, ownerId, form.logo_id))) {
      throw brokenRule('logo_missing', 'Logo này không còn nữa. Bạn hãy chọn lại.');
    }
    await assertCodeIsFree(context, ownerId, form);
    await (row ? edit(context, row, form) : create(context, ownerId, form));

    const saved = await findBusinessOf(context, ownerId);
    const inUse = [form.logo_id, saved?.published?.logo_id].flatMap((id) => id ?? []);
    await removeLogosExcept(context, ownerId, inUse);
  });
}

/** Call it in a transaction. It leaves the logos' files to the caller. */
export async function removeOwnBusiness(context: Context, ownerId: number): Promise<void> {
  const row = await lockOwnBusiness(context, ownerId);
  if (!row) return;
  await dismissColleagues(context, row, 'Người quản lý đã xóa hồ sơ doanh nghiệp.');
  await context.db().delete(businesses).where(eq(businesses.id, row.id));
}
