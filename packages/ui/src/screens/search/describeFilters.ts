export { resultsTrail } from '@chophien/domain';
