import { CATEGORY } from '@chophien/domain';
import { sampleListing, sampleListings } from '@chophien/domain/samples';
import { type Examples, list } from './example';

const favorites = () => sampleListings({ count: 3, categoryId: CATEGORY.motorbike });

export const favoriteExamples = {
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
} satisfies Partial<Examples>;
