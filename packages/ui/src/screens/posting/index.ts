export * from './EditUnavailableScreen/EditUnavailableScreen';
export * from './PostingScreen/PostingScreen';
