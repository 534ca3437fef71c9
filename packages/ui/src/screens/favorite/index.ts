export * from './FavoritesScreen/FavoritesScreen';
