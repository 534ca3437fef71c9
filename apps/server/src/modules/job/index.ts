export { jobHandlers } from './handlers';
