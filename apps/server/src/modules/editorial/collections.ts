import { type CollectionForm, listingIdFromSlug, MAX_QUERY_LENGTH } from '@chophien/domain';
import { and, eq, inArray } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { brokenRule, found } from '../../platform/http/apiError';
import { collections } from '../collection';
import { isLive, listings } from '../listing';
import { findIds } from '../search';
import { loadBriefs } from './briefs';
import {
  claimVersion,
  type Editing,
  firstStamp,
  latestFirst,
  nextStamp,
  type Page,
  type Revised,
  withEditors,
} from './revision';

const MOST_CANDIDATES = 10;

async function assertListingsExist({ db }: Context, ids: number[]): Promise<void> {
  if ((await db().$count(listings, inArray(listings.id, ids))) === ids.length) return;
  throw brokenRule('listing_unknown', 'Có tin trong danh sách không tồn tại.', 'listing_ids');
}

export async function listEditedCollections(context: Context, { limit, offset }: Page) {
  const rows = await context
    .db()
    .select()
    .from(collections)
    .orderBy(...latestFirst(collections))
    .limit(limit)
    .offset(offset);
  const live = await context
    .db()
    .select({ id: listings.id })
    .from(listings)
    .where(
      and(
        inArray(
          listings.id,
          rows.flatMap(({ listing_ids }) => listing_ids),
        ),
        isLive(context.now()),
      ),
    );
  const liveIds = new Set(live.map(({ id }) => id));

  const items = (await withEditors(context, rows)).map((row) => ({
    ...row,
    size: row.listing_ids.length,
    live: row.listing_ids.filter((id) => liveIds.has(id)).length,
  }));
  return { items, total: await context.db().$count(collections) };
}

export async function readEditedCollection(context: Context, id: number) {
  const rows = await context.db().select().from(collections).where(eq(collections.id, id));
  const row = found((await withEditors(context, rows))[0]);
  return { ...row, listings: await loadBriefs(context, row.listing_ids) };
}

/** The live listings that some words find, or that pasted addresses or a number name. */
export async function findCandidates(context: Context, text: string) {
  const slugs = [...text.matchAll(/\/tin\/([\w-]+)/g)].map(([, slug = '']) => slug);
  const named = (/^\d+$/.test(text) ? [text] : slugs).flatMap(
    (slug) => listingIdFromSlug(slug) ?? [],
  );
  const ids =
    named.length > 0
      ? named
      : await findIds(context, { q: text.slice(0, MAX_QUERY_LENGTH) }, MOST_CANDIDATES);
  return (await loadBriefs(context, ids)).filter(({ state }) => state === 'active');
}

export async function createCollection(context: Editing, form: CollectionForm) {
  await assertListingsExist(context, form.listing_ids);
  const [created] = await context
    .db()
    .insert(collections)
    .values({ ...form, ...firstStamp(context) })
    .returning({ id: collections.id });
  return found(created);
}

export async function updateCollection(
  context: Editing,
  { id, version, ...form }: CollectionForm & Revised,
) {
  await claimVersion(context, collections, { id, version });
  await assertListingsExist(context, form.listing_ids);
  await context
    .db()
    .update(collections)
    .set({ ...form, ...nextStamp(context, collections) })
    .where(eq(collections.id, id));
  return { id };
}

export async function deleteCollection({ db }: Context, id: number) {
  const [row] = await db()
    .delete(collections)
    .where(eq(collections.id, id))
    .returning({ id: collections.id, title: collections.title });
  return found(row);
}
