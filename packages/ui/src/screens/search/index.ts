export { resultsTitle } from '@chophien/domain';
export type { FilterChoices, FilterRequest } from './FilterSheet/choices';
export * from './ResultsScreen/ResultsScreen';
