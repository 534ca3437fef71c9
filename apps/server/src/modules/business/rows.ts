import { foldWords } from '@chophien/domain';
import { eq, type SQL } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { businesses, type StoredProfile } from './tables';

/** Held while a business changes, or gains a key or a colleague. Take it after any lock on a user. */
export async function lockBusiness({ db }: Context, which: SQL) {
  const [row] = await db().select().from(businesses).where(which).for('update');
  return row;
}

export function lockOwnBusiness(context: Context, ownerId: number) {
  return lockBusiness(context, eq(businesses.owner_id, ownerId));
}

export async function findCodeHolder({ db }: Context, code: string) {
  const [row] = await db().select().from(businesses).where(eq(businesses.held_code, code));
  return row;
}

/** The two profiles with the columns that follow from them. */
export function profileColumns(profile: StoredProfile, published: StoredProfile | null) {
  const identities = [profile, published].flatMap((each) =>
    each ? [each.name, each.tax_code] : [],
  );
  const words = foldWords(identities.join(' ')).join(' ');
  return { profile, published, held_code: published?.tax_code ?? null, words };
}
