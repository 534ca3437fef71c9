export { resultsTitle } from './describeFilters';
export * from './ResultsScreen/ResultsScreen';
