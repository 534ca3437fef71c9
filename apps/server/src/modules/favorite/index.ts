export { favoriteHandlers } from './handlers';
export { favoritePersonalData } from './personalData';
export { favoriteJobs, tellOfPriceDrops } from './priceDrops';
export { saveFavorites } from './queries';
export { favorites } from './tables';
