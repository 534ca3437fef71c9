export { categoryHandlers } from './handlers';
