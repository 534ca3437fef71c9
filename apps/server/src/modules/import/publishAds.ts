import type { Context } from '../../platform/context';
import { getImportAccountId, IMPORT_ACCOUNT_NAME } from '../account';
import { type NewListing, publishListings } from '../posting';
import type { Ad } from './ad';
import { dedupeKeyOf } from './dedupeKey';

/** Puts ads live under the import account, and answers how many of them were new. */
export async function publishAds(context: Context, ads: Ad[]): Promise<number> {
  if (ads.length === 0) return 0;

  const user_id = await getImportAccountId(context);

  const published_at = new Date(context.now());
  const listings = ads.map(
    (ad): NewListing => ({
      ...ad,
      user_id,
      attributes: {},
      photo_ids: [],
      video_url: null,
      contact_name: IMPORT_ACCOUNT_NAME,
      phone: null,
      is_anonymous: false,
      services: 0,
      published_at,
      dedupe_key: dedupeKeyOf(ad),
    }),
  );
  const ids = await publishListings(context, listings);
  return ids.filter((id) => id !== null).length;
}
