export * from './FavoriteCopiesScreen/FavoriteCopiesScreen';
export * from './ListingCopyScreen/ListingCopyScreen';
export * from './OfflineScreen/OfflineScreen';
