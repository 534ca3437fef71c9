import { type BusinessTeam, PATH } from '@chophien/domain';
import { and, eq, ne } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found, notFound } from '../../platform/http/apiError';
import { findPeople, withUser } from '../account';
import { notify } from '../notification';
import { findBusinessOf, isOrganization, listColleagueRows } from './employers';
import { listOpenKeys } from './keys';
import { lockOwnBusiness } from './rows';
import { type BusinessRow, colleagues } from './tables';

export async function readTeam(context: Context, userId: number): Promise<BusinessTeam> {
  const business = await findBusinessOf(context, userId);
  const isOwner = business?.owner_id === userId;
  if (!business || !(isOwner || isOrganization(business))) return { colleagues: [], open_keys: [] };

  const rows = await listColleagueRows(context, business.id);
  const people = await findPeople(
    context,
    rows.map((row) => row.user_id),
  );
  return {
    colleagues: rows.flatMap(({ user_id, joined_at }) => {
      const person = people.get(user_id);
      const is_owner = user_id === business.owner_id;
      return person ? { ...person, is_owner, joined_at: joined_at.toISOString() } : [];
    }),
    open_keys: isOwner ? await listOpenKeys(context, business.id) : [],
  };
}

/** Removes one colleague, or all but the owner, and tells them why. Answers how many there were. */
export async function dismissColleagues(
  context: Context,
  business: BusinessRow,
  why: string,
  onlyId?: number,
) {
  const removed = await context
    .db()
    .delete(colleagues)
    .where(
      and(
        eq(colleagues.business_id, business.id),
        ne(colleagues.user_id, business.owner_id),
        onlyId === undefined ? undefined : eq(colleagues.user_id, onlyId),
      ),
    )
    .returning();

  for (const { user_id } of removed) {
    await notify(context, {
      user_id,
      kind: 'invite',
      title: `Bạn không còn thuộc ${business.published?.name ?? 'doanh nghiệp đã tham gia'}`,
      body: `${why} Tin đăng của bạn vẫn được giữ nguyên.`,
      url: PATH.editBusiness,
    });
  }
  return removed.length;
}

export function removeColleague(context: Context, ownerId: number, userId: number): Promise<void> {
  return context.transaction(async () => {
    const business = found(await lockOwnBusiness(context, ownerId));
    const why = 'Người quản lý đã gỡ bạn khỏi nhóm tuyển dụng.';
    if ((await dismissColleagues(context, business, why, userId)) === 0) throw notFound();
  });
}

export function leaveBusiness(context: Context, userId: number): Promise<void> {
  return withUser(context, userId, async ({ full_name }) => {
    const business = await findBusinessOf(context, userId);
    if (!business) return;
    if (business.owner_id === userId) {
      throw brokenRule(
        'owner_cannot_leave',
        'Người quản lý không thể rời đi, chỉ có thể xóa hồ sơ doanh nghiệp.',
      );
    }

    await context.db().delete(colleagues).where(eq(colleagues.user_id, userId));
    await notify(context, {
      user_id: business.owner_id,
      kind: 'invite',
      title: `${full_name} đã rời doanh nghiệp của bạn`,
      body: 'Hai bên không còn xem được hồ sơ ứng tuyển của nhau.',
      url: PATH.editBusiness,
    });
  });
}
