export { favoriteHandlers } from './handlers';
