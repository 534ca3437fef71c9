export * from './BannedWordsScreen/BannedWordsScreen';
export * from './ProposedStreetsScreen/ProposedStreetsScreen';
export * from './ReceivedFeedbackScreen/ReceivedFeedbackScreen';
export * from './ReportsScreen/ReportsScreen';
export * from './ReviewScreen/ReviewScreen';
