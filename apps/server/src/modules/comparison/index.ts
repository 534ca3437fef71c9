export { comparisonHandlers } from './handlers';
