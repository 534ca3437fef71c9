export * from './ListingScreen/ListingScreen';
export * from './ReportDialog/ReportDialog';
