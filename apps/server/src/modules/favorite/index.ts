export { favoriteHandlers } from './handlers';
export { favoritePersonalData } from './personalData';
export { favoriteJobs } from './priceDrops';
export { saveFavorites } from './queries';
