export { moderationHandlers } from './handlers';
