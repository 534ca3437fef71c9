export * from './SavedSearchesScreen/SavedSearchesScreen';
export * from './SaveSearchButton/SaveSearchButton';
