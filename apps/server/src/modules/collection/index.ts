export { findCollectionTitle, isInCollection } from './queries';
export { collections } from './tables';
