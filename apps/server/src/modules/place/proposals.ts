import { DAY_MS, type PlaceSite, streetKey } from '@chophien/domain';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found, invalidInput } from '../../platform/http/apiError';
import { type RateLimit, spend } from '../../platform/rateLimit/rateLimit';
import { streetsOf } from './sites';
import { streetProposers, streets } from './tables';

const PROPOSALS: RateLimit = {
  name: 'street-proposal',
  max: 10,
  windowMs: DAY_MS,
  reason: 'Bạn đã đề xuất quá nhiều tên đường.',
};

/** The listed street of a district that this name is another spelling of. */
export async function findListedStreet(context: Context, districtId: number, name: string) {
  const listed = await streetsOf(context, districtId);
  if (!listed) throw invalidInput({ district_id: 'Hãy chọn quận, huyện có trong danh sách.' });
  return listed.find((street) => streetKey(street.name) === streetKey(name));
}

/** Answers the street to use, which is an earlier one if the name is known in any spelling. */
export async function proposeStreet(
  context: Context,
  user_id: number,
  { district_id, name }: { district_id: number; name: string },
): Promise<PlaceSite> {
  const { db } = context;
  const listed = await findListedStreet(context, district_id, name);
  if (listed) return listed;
  await spend(context, PROPOSALS, user_id);

  const proposed_key = streetKey(name);
  const proposed_at = new Date(context.now());
  const [stored] = await db()
    .insert(streets)
    .values({ district_id, name, status: 'proposed', proposed_key, proposed_at })
    // Changes nothing, but answers the row that was there first.
    .onConflictDoUpdate({
      target: [streets.district_id, streets.proposed_key],
      set: { proposed_key },
    })
    .returning();

  const street = found(stored);
  if (street.status === 'rejected') {
    const message =
      'Tên đường này đã được xem xét và không được thêm. Bạn có thể để trống ô đường.';
    throw brokenRule('street_rejected', message, 'name');
  }
  await db()
    .insert(streetProposers)
    .values({ street_id: street.id, user_id })
    .onConflictDoNothing();
  return street;
}

/** A street's name while it is a user's own words, which staff have not read yet. */
export async function proposedNameOf({ db }: Context, id: number): Promise<string | undefined> {
  const [street] = await db()
    .select({ name: streets.name })
    .from(streets)
    .where(and(eq(streets.id, id), eq(streets.status, 'proposed')));
  return street?.name;
}

/** Whether a street that `findStreet` knows is open to a user: a proposed one only to its proposers. */
export async function mayUseStreet(context: Context, userId: number, id: number): Promise<boolean> {
  if ((await proposedNameOf(context, id)) === undefined) return true;

  const isOwn = and(eq(streetProposers.street_id, id), eq(streetProposers.user_id, userId));
  return (await context.db().$count(streetProposers, isOwn)) > 0;
}
