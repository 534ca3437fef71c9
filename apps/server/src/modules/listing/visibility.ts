import { hasPublicPage, listingStateSchema } from '@chophien/domain';
import { eq, gt, inArray, type SQL, sql } from 'drizzle-orm';
import { listings } from './tables';

/** The one definition of "live": only such listings are found, counted or promoted. */
export function isLive(now: number): SQL {
  return sql`(${eq(listings.state, 'active')} and ${gt(listings.expires_at, new Date(now))})`;
}

/** Live or expired. */
export function hasPage(): SQL {
  return inArray(listings.state, listingStateSchema.options.filter(hasPublicPage));
}
