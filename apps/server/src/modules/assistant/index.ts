export { assistantHandlers } from './handlers';
