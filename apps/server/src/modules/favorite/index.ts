export { favoriteHandlers } from './handlers';
export { saveFavorites } from './queries';
