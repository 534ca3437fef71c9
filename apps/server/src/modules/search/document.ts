import { findCategory, vipTier } from '@chophien/domain';
import { CATEGORY_TREE, describeAttributes } from '@chophien/domain/catalog';
import { sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type ListingRow, leafIdOf } from '../listing';
import { describePlace, listCities } from '../place';
import { searchDocuments } from './tables';
import { accentedTerms, pairTerms, plainTerms } from './terms';

const NAMING_ATTRIBUTES = ['brand_id', 'model_id'];

/** What a listing is and where, which its own words may not say. */
function namesOf(listing: ListingRow): string {
  const category = findCategory(CATEGORY_TREE, leafIdOf(listing));
  const { address, new_address } = describePlace(listing);
  const specs = describeAttributes(leafIdOf(listing), listing.attributes);
  const otherCities = listCities().filter(({ id }) => listing.other_city_ids.includes(id));

  return [
    category?.root.name,
    category?.child?.name,
    ...specs.filter(({ key }) => NAMING_ATTRIBUTES.includes(key)).map(({ value }) => value),
    address,
    new_address,
    ...otherCities.map(({ name }) => name),
  ].join(' ');
}

/** Built from our own terms, because PostgreSQL's parser knows nothing of Vietnamese. */
function toVector(terms: string[]) {
  return sql`array_to_tsvector(${sql.param([...new Set(terms)])}::text[])`;
}

function toDocument(listing: ListingRow) {
  const { title } = listing;
  const text = `${title} ${listing.body} ${namesOf(listing)}`;
  return {
    listing_id: listing.id,
    terms: toVector([...plainTerms(text), ...accentedTerms(text)]),
    title_terms: toVector([...plainTerms(title), ...accentedTerms(title), ...pairTerms(title)]),
    vip_tier: vipTier(listing.services),
  };
}

/** Builds or rebuilds search documents. Call it in the transaction that changes the listings. */
export async function indexListings({ db }: Context, rows: readonly ListingRow[]): Promise<void> {
  if (rows.length === 0) return;
  await db()
    .insert(searchDocuments)
    .values(rows.map(toDocument))
    .onConflictDoUpdate({
      target: searchDocuments.listing_id,
      set: {
        terms: sql`excluded.terms`,
        title_terms: sql`excluded.title_terms`,
        vip_tier: sql`excluded.vip_tier`,
      },
    });
}
