export { staffHandlers } from './handlers';
