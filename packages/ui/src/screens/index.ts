export * from './account/AccountScreen/AccountScreen';
export * from './account/LogoutScreen/LogoutScreen';
export * from './favorite/FavoritesScreen/FavoritesScreen';
export * from './home/HomeScreen/HomeScreen';
export * from './listing/ListingScreen/ListingScreen';
export { resultsTitle } from './search/describeFilters';
export * from './site/ErrorScreen/ErrorScreen';
export * from './site/LoginRequiredScreen/LoginRequiredScreen';
export * from './site/NotFoundScreen/NotFoundScreen';
