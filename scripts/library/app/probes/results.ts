export { ResultsScreen } from '@chophien/ui';
