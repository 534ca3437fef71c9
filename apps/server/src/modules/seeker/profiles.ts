import {
  birthYearChoices,
  candidateTermsOf,
  type FieldErrors,
  type OwnSeekerProfile,
  type SeekerProfileInput,
  vietnamYear,
} from '@chophien/domain';
import { and, eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { found, invalidInput } from '../../platform/http/apiError';
import { listPhones, otherPhones, type UserRow, users, withUser } from '../account';
import { listCities } from '../place';
import { seekerProfiles } from './tables';

export const cityNameOf = (cityId: number) =>
  listCities().find(({ id }) => id === cityId)?.name ?? '';

/** By user id. A phone that the account has given up is replaced by its main one. */
export async function loadSeekerProfiles(
  { db }: Context,
  userIds: number[],
): Promise<Map<number, OwnSeekerProfile>> {
  const rows = await db()
    .select({ row: seekerProfiles, main: users.phone, other: otherPhones.phone })
    .from(seekerProfiles)
    .innerJoin(users, eq(users.id, seekerProfiles.user_id))
    .leftJoin(
      otherPhones,
      and(eq(otherPhones.user_id, users.id), eq(otherPhones.phone, seekerProfiles.phone)),
    )
    .where(inArray(seekerProfiles.user_id, userIds));

  return new Map(
    rows.map(
      ({
        row: { user_id, id: _id, search_terms: _terms, updated_at, ...profile },
        main,
        other,
      }) => [
        user_id,
        {
          ...profile,
          phone: other ?? main ?? '',
          location: cityNameOf(profile.city_id),
          updated_at: updated_at.toISOString(),
        },
      ],
    ),
  );
}

export async function findSeekerProfile(context: Context, userId: number) {
  return (await loadSeekerProfiles(context, [userId])).get(userId) ?? null;
}

/** Checks what a schema cannot. `prefix` says where in the input the profile stands. */
export async function assertProfileFits(
  context: Context,
  user: UserRow,
  profile: SeekerProfileInput,
  prefix = '',
): Promise<void> {
  const fields: FieldErrors = {};
  const years = birthYearChoices(vietnamYear(context.now()));
  if (!years.includes(profile.birth_year)) {
    fields[`${prefix}birth_year`] = `Năm sinh phải từ ${years.at(-1)} đến ${years[0]}.`;
  }
  if (!(await listPhones(context, user)).some(({ phone }) => phone === profile.phone)) {
    fields[`${prefix}phone`] = 'Bạn hãy chọn một số điện thoại đã xác minh của tài khoản.';
  }
  if (!cityNameOf(profile.city_id)) fields[`${prefix}city_id`] = 'Bạn chưa chọn tỉnh, thành phố.';
  if (Object.keys(fields).length > 0) throw invalidInput(fields);
}

export function saveSeekerProfile(
  context: Context,
  userId: number,
  profile: SeekerProfileInput & { is_findable?: boolean },
): Promise<OwnSeekerProfile> {
  return withUser(context, userId, async (user) => {
    await assertProfileFits(context, user, profile);
    const search_terms = candidateTermsOf({ ...profile, location: cityNameOf(profile.city_id) });
    const values = { ...profile, search_terms, updated_at: new Date(context.now()) };
    await context
      .db()
      .insert(seekerProfiles)
      .values({ ...values, user_id: userId })
      .onConflictDoUpdate({ target: seekerProfiles.user_id, set: values });
    return found(await findSeekerProfile(context, userId));
  });
}

export async function deleteSeekerProfile({ db }: Context, userId: number): Promise<void> {
  await db().delete(seekerProfiles).where(eq(seekerProfiles.user_id, userId));
}
