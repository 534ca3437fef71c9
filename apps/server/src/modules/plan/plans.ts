import { DEFAULT_PLANS, type MemberPlan, PLAN_DAYS, type PlanInput } from '@chophien/domain';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { plans } from './tables';

/** Cheapest first. */
export async function listPlans({ db }: Context): Promise<MemberPlan[]> {
  const rows = await db().select().from(plans);
  const unchanged = DEFAULT_PLANS.filter(({ id }) => !rows.some((row) => row.id === id));
  return [...unchanged, ...rows.map((row) => ({ ...row, days: PLAN_DAYS }))].sort(
    (a, b) => a.price - b.price || a.id - b.id,
  );
}

export async function savePlan(
  context: Context,
  { id, ...plan }: PlanInput & { id?: number },
): Promise<MemberPlan> {
  if (id !== undefined) found((await listPlans(context)).find((each) => each.id === id));
  if (plan.extra_listings + plan.push_ups + plan.vip_days === 0) {
    const message = 'Gói cần có ít nhất một quyền lợi: tin thêm, lượt đẩy tin hoặc ngày VIP.';
    throw brokenRule('plan_empty', message, 'extra_listings');
  }

  const [row] = await context
    .db()
    .insert(plans)
    .values({ id, ...plan })
    .onConflictDoUpdate({ target: plans.id, set: plan })
    .returning();
  return { ...found(row), days: PLAN_DAYS };
}
