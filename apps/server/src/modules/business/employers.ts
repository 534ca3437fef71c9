import { BUSINESS_TYPE, type Employer, organizationUrl } from '@chophien/domain';
import { eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { logoUrl } from '../photo';
import { type BusinessRow, businesses, colleagues } from './tables';

/** An approved company, also while a change to it is under review. */
export function isOrganization({ published }: BusinessRow): boolean {
  return published?.business_type === BUSINESS_TYPE.company;
}

export function toEmployer(context: Context, row: BusinessRow): Employer | null {
  if (!row.published) return null;
  const { name, logo_id, tax_code } = row.published;
  return {
    id: row.id,
    name,
    logo_url: logo_id && logoUrl(context, logo_id),
    url: isOrganization(row) ? organizationUrl({ id: row.id, tax_code }) : null,
  };
}

function findBusinessesOf({ db }: Context, userIds: readonly number[]) {
  return db()
    .select({ user_id: colleagues.user_id, business: businesses })
    .from(colleagues)
    .innerJoin(businesses, eq(businesses.id, colleagues.business_id))
    .where(inArray(colleagues.user_id, [...userIds]));
}

/** The business that a user owns or has joined, whatever its status. */
export async function findBusinessOf(context: Context, userId: number) {
  const [row] = await findBusinessesOf(context, [userId]);
  return row?.business;
}

/** The approved business of each user who has one. Never ask for an anonymous listing's poster. */
export async function findEmployers(context: Context, userIds: readonly number[]) {
  const employers = new Map<number, Employer>();
  if (userIds.length === 0) return employers;

  for (const { user_id, business } of await findBusinessesOf(context, userIds)) {
    const employer = toEmployer(context, business);
    if (employer) employers.set(user_id, employer);
  }
  return employers;
}

/** In the order in which they joined, so the owner is first. */
export function listColleagueRows({ db }: Context, businessId: number) {
  return db()
    .select()
    .from(colleagues)
    .where(eq(colleagues.business_id, businessId))
    .orderBy(colleagues.joined_at, colleagues.user_id);
}

/** The user and, in an approved company, everyone else in it. */
export async function colleagueIdsOf(context: Context, userId: number): Promise<number[]> {
  const business = await findBusinessOf(context, userId);
  if (!business || !isOrganization(business)) return [userId];

  const ids = (await listColleagueRows(context, business.id)).map((row) => row.user_id);
  return ids.includes(userId) ? ids : [userId];
}
