export * from './ListingScreen/ListingScreen';
