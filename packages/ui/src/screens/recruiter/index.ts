export * from './ApplicationsScreen/ApplicationsScreen';
export * from './CandidateScreen/CandidateScreen';
export * from './CandidatesScreen/CandidatesScreen';
