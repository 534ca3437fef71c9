import { CATEGORY, findCategory, OTP } from '@chophien/domain';
import { brandsOf, CATEGORY_TREE, postingConfigFor } from '@chophien/domain/catalog';
import {
  SAMPLE_CITIES,
  SAMPLE_FOOTER,
  SAMPLE_LOGIN_INFO,
  SAMPLE_PROVINCES,
  SAMPLE_SELF,
  SAMPLE_SITE_CONFIG,
  sampleHome,
  sampleListing,
  sampleListings,
  sampleNewWards,
  samplePhoto,
  samplePostingStart,
  sampleWards,
} from '@chophien/domain/samples';
import type { OutputOf, ParsedInputOf } from '../contract/call';
import type { CallName, Calls } from '../contract/registry';
import { exampleUnderstood } from './understood';

/** An example answer. Undefined stands for 404. */
export type Example<Name extends CallName> = (
  input: ParsedInputOf<Calls[Name]>,
) => OutputOf<Calls[Name]> | undefined;

export const EXAMPLE_TOKEN = 'example-token';

const EXAMPLE_TOTAL = 412;

function list<Item>(items: Item[] | undefined, total = items?.length ?? 0) {
  return items && { items, total };
}

function page({
  category_id,
  limit,
  offset,
}: {
  category_id?: number;
  limit: number;
  offset: number;
}) {
  const count = Math.max(0, Math.min(limit, EXAMPLE_TOTAL - offset));
  return {
    items: sampleListings({ count, seed: offset + 1, categoryId: category_id }),
    total: EXAMPLE_TOTAL,
  };
}

const favorites = () => sampleListings({ count: 3, categoryId: CATEGORY.motorbike });

/** What each call answers unless a story says otherwise. A call without one fails the type check. */
export const examples: { [Name in CallName]: Example<Name> } = {
  getHome: sampleHome,
  getSiteConfig: () => SAMPLE_SITE_CONFIG,
  getFooter: () => SAMPLE_FOOTER,

  getCategoryTree: () => list(CATEGORY_TREE),
  getChildCategories({ id }) {
    const path = findCategory(CATEGORY_TREE, id);
    return list(path && (path.child ? [] : path.root.children));
  },
  getBrands: ({ id }) => list(brandsOf(id)),

  getCities: () => list(SAMPLE_CITIES),
  getWards: ({ district_id }) => list(sampleWards(district_id)),
  getProvinces: () => list(SAMPLE_PROVINCES),
  getNewWards: ({ new_province_id }) => list(sampleNewWards(new_province_id)),

  searchListings: (input) => ({
    ...page(input),
    total_is_exact: true,
    understood: exampleUnderstood(input),
  }),
  getLatestListings: page,
  getListing: ({ id }) => sampleListing({ id }),
  showPhone: () => ({ phone: '0900000001' }),

  getPostingStart: samplePostingStart,
  getPostingConfig: ({ id }) => postingConfigFor(id),
  createListing: ({ title, price }) => sampleListing({ title, price }),
  uploadPhoto: ({ file }) => ({ ...samplePhoto(file.size), id: `${file.name}-${file.size}` }),

  addFavorite: () => ({}),
  mergeFavorites: () => ({}),
  removeFavorite: () => ({}),
  getFavoriteIds: () => list(favorites().map(({ id }) => id)),
  getFavorites: () => list(favorites()),
  getListingsByIds: ({ ids, offset, limit }) =>
    list(
      ids.slice(offset, offset + limit).map((id) => sampleListing({ id })),
      ids.length,
    ),

  sendOtp: () => ({ expires_in: OTP.lifetimeSeconds, resend_in: OTP.resendSeconds }),
  verifyOtp: () => ({ proof: 'example-proof' }),
  register: ({ phone }) => ({ token: EXAMPLE_TOKEN, phone }),
  logIn: ({ phone }) => ({ token: EXAMPLE_TOKEN, phone }),
  checkPhoneExists: ({ phone }) => ({ exists: phone === SAMPLE_SELF.phone }),
  getSelf: () => SAMPLE_SELF,
  getLoginInfo: () => SAMPLE_LOGIN_INFO,
  logOut: () => ({}),
};
