import { findSearchPlace, type ListingDetail } from '@chophien/domain';
import type { Page, Thing } from './page';

/** The UN/CEFACT codes that schema.org uses. */
export const UNIT = { m2: 'MTK', month: 'MON', km: 'KMT' } as const;

export function quantity(value: number | undefined, unitCode: string): Thing | undefined {
  return value === undefined ? undefined : { '@type': 'QuantitativeValue', value, unitCode };
}

/** An attribute in words, such as a brand's name. */
export function specOf({ specs }: ListingDetail, key: string): string | undefined {
  return specs.find((spec) => spec.key === key)?.value;
}

/** Null for an anonymous listing, whatever else it holds. */
export function posterOf(listing: ListingDetail): string | null {
  return listing.is_anonymous ? null : listing.contact_name;
}

export function postalAddress({ site }: Page, { city_id, district_id }: ListingDetail): Thing {
  const place = { city_id, district_id: district_id ?? undefined };
  const { city, district } = findSearchPlace(place, site.directory);
  return {
    '@type': 'PostalAddress',
    addressLocality: district?.name,
    addressRegion: city?.name,
    addressCountry: 'VN',
  };
}
