export * from './MyListingScreen/MyListingScreen';
export * from './MyListingsScreen/MyListingsScreen';
