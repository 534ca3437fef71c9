export * from './LatestListings/LatestListings';
export * from './ListingScreen/ListingScreen';
export * from './ReportDialog/ReportDialog';
