import { CATEGORY, type Employer, type ListingDetail } from '@chophien/domain';
import { jobPosting } from './jobPosting';
import { postalAddress, posterOf, quantity, specOf, UNIT } from './listingParts';
import { absolute, type Page, type Thing } from './page';
import { withoutPhones } from './plainWords';

/** By the ids of the posting forms' `condition`. */
const CONDITION: Record<number, string> = { 1: 'New', 2: 'Used', 3: 'Used', 4: 'Damaged' };

/** A listing without a price has no offer: a price of 0 would read as free. */
function offer(listing: ListingDetail): Thing | undefined {
  const { price, price_unit, currency: priceCurrency } = listing;
  if (price === null) return undefined;

  const condition = CONDITION[listing.attributes.condition ?? 0];
  const name = posterOf(listing);
  const isRent = listing.subcategory_id === CATEGORY.propertyRent;
  const perUnit = { '@type': 'UnitPriceSpecification', price, priceCurrency };
  return {
    '@type': 'Offer',
    ...(price_unit === 'total'
      ? { price, priceCurrency }
      : { priceSpecification: { ...perUnit, unitCode: UNIT[price_unit] } }),
    availability: 'https://schema.org/InStock',
    validThrough: listing.expires_at,
    itemCondition: condition && `https://schema.org/${condition}Condition`,
    businessFunction: isRent ? 'http://purl.org/goodrelations/v1#LeaseOut' : undefined,
    seller: name ? { '@type': 'Person', name } : undefined,
  };
}

function product(listing: ListingDetail): Thing {
  const brand = specOf(listing, 'brand_id');
  return {
    '@type': 'Product',
    brand: brand && { '@type': 'Brand', name: brand },
    model: specOf(listing, 'model_id'),
    color: specOf(listing, 'color'),
  };
}

function vehicle(listing: ListingDetail, type: string): Thing {
  return {
    ...product(listing),
    '@type': ['Product', type],
    vehicleModelDate: specOf(listing, 'vehicle_year'),
    mileageFromOdometer: quantity(listing.attributes.mileage, UNIT.km),
    vehicleTransmission: specOf(listing, 'gearbox'),
    fuelType: specOf(listing, 'fuel'),
    seatingCapacity: listing.attributes.seats,
  };
}

function realEstate(page: Page, listing: ListingDetail): Thing {
  const { area, rooms, toilets } = listing.attributes;
  return {
    '@type': 'RealEstateListing',
    datePosted: listing.published_at,
    about: {
      '@type': 'Accommodation',
      accommodationCategory: specOf(listing, 'property_type'),
      address: postalAddress(page, listing),
      floorSize: quantity(area, UNIT.m2),
      numberOfBedrooms: rooms,
      numberOfBathroomsTotal: toilets,
    },
  };
}

function subject(page: Page, listing: ListingDetail): Thing {
  switch (listing.category_id) {
    case CATEGORY.property:
      return realEstate(page, listing);
    case CATEGORY.car:
      return vehicle(listing, 'Car');
    case CATEGORY.motorbike:
      return vehicle(listing, 'Motorcycle');
    case CATEGORY.service:
      return { '@type': 'Service', areaServed: listing.location };
    default:
      return product(listing);
  }
}

/** A live listing as the schema.org type that fits its category. */
export function listingThing(
  page: Page,
  listing: ListingDetail,
  employer?: Employer | null,
): Thing {
  const shared = {
    url: absolute(page, listing.url),
    image: listing.cover ? listing.images.map(({ url }) => absolute(page, url)) : undefined,
  };
  if (listing.category_id === CATEGORY.job)
    return { ...jobPosting(page, listing, employer), ...shared };
  return {
    ...subject(page, listing),
    ...shared,
    name: withoutPhones(listing.title),
    description: withoutPhones(listing.body) || undefined,
    offers: offer(listing),
  };
}
