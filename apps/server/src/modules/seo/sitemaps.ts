import { listingUrl, PUBLIC_PAGES, type RootCategory, searchUrl } from '@chophien/domain';
import { and, between, max, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { listArticles } from '../content';
import { isLive, listings } from '../listing';
import { DIRECTORY } from '../place';
import { countBy } from '../search';

/** A sitemap of listings covers this many ids, so it is one short scan of the primary key. */
export const IDS_PER_SITEMAP = 5000;

/** Well inside a sitemap's 50,000 addresses. */
const MOST_ARTICLES = 10_000;

export interface Entry {
  path: string;
  modified?: string;
}

export async function contentEntries(context: Context): Promise<Entry[]> {
  const { items } = await listArticles(context, { limit: MOST_ARTICLES, offset: 0 });
  return [
    ...Object.values(PUBLIC_PAGES).map(({ path }) => ({ path })),
    ...items.map(({ url, updated_at }) => ({ path: url, modified: updated_at })),
  ];
}

/** The pages of a root category and its children, by city and district, that have listings. */
export async function resultEntries(context: Context, root: RootCategory): Promise<Entry[]> {
  const paths: string[] = [];
  for (const { id: category_id } of [root, ...root.children]) {
    const { total, counts } = await countBy(context, { category_id }, ['city_id', 'district_id']);
    if (total > 0) paths.push(searchUrl({ category_id }, DIRECTORY));

    for (const city of DIRECTORY.cities.filter(({ id }) => counts.city_id.get(id))) {
      const inCity = { category_id, city_id: city.id };
      const districts = city.districts.filter(({ id }) => counts.district_id.get(id));
      paths.push(
        searchUrl(inCity, DIRECTORY),
        ...districts.map(({ id }) => searchUrl({ ...inCity, district_id: id }, DIRECTORY)),
      );
    }
  }
  // Jobs and their one subcategory share their addresses.
  return [...new Set(paths)].map((path) => ({ path }));
}

function isLiveIn({ now }: Context, part: SQL) {
  const last = sql`${part}::bigint * ${IDS_PER_SITEMAP}`;
  return and(between(listings.id, sql`${last} - ${IDS_PER_SITEMAP - 1}`, last), isLive(now()));
}

/** Parts count from 1. */
export async function listingEntries(context: Context, part: number): Promise<Entry[]> {
  const rows = await context
    .db()
    .select({ id: listings.id, title: listings.title, published_at: listings.published_at })
    .from(listings)
    .where(isLiveIn(context, sql`${part}`))
    .orderBy(listings.id);
  return rows.map((row) => ({ path: listingUrl(row), modified: row.published_at.toISOString() }));
}

async function partsWithListings(context: Context): Promise<number[]> {
  const db = context.db();
  const [highest] = await db.select({ id: max(listings.id) }).from(listings);
  const count = Math.ceil((highest?.id ?? 0) / IDS_PER_SITEMAP);
  const part = sql<number>`part`;
  // Order and limit hold the planner to the primary key; `exists` would let it scan the table.
  const first = db
    .select({ id: listings.id })
    .from(listings)
    .where(isLiveIn(context, part))
    .orderBy(listings.id)
    .limit(1);
  const rows = await db
    .select({ part })
    .from(sql`generate_series(1, ${count}::int) as part`)
    .where(sql`${first} is not null`);
  return rows.map((row) => row.part);
}

/** The sitemaps that have something in them. */
export async function indexEntries(context: Context): Promise<Entry[]> {
  const { counts } = await countBy(context, {}, ['category_id']);
  const roots = DIRECTORY.categories.filter(({ id }) => counts.category_id.get(id));
  return [
    'pages.xml',
    ...roots.map(({ slug }) => `results/${slug}.xml`),
    ...(await partsWithListings(context)).map((part) => `listings/${part}.xml`),
  ].map((name) => ({ path: `/sitemaps/${name}` }));
}
