export { contentHandlers } from './handlers';
