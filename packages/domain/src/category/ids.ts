export const CATEGORY = {
  property: 33,
  propertySale: 169,
  propertyRent: 46,
  job: 2,
  jobDescription: 3,
  car: 34,
  motorbike: 35,
  service: 39,
  electronics: 36,
  appliance: 37,
  furniture: 2558,
  fashion: 634,
  hobby: 2504,
} as const;

/** The ten roots, in the order in which they are shown. */
export const FREE_POSTING_CATEGORY_IDS: readonly number[] = [
  33, 2, 34, 35, 39, 36, 37, 2558, 634, 2504,
];

export const APARTMENT_TYPE = { sale: 2536, rent: 2812 } as const;

export const FILTER_ID = { price: 14, rentCost: 15, acreage: 16, bedrooms: 17 } as const;

export const WEBSITE = { main: 1, property: 2, jobs: 3 } as const;

/** The site on which a listing was posted. */
export const SOURCE_ID = { main: 0, jobs: 3 } as const;
