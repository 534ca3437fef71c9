export { countModerationWork } from './counts';
export { moderationHandlers } from './handlers';
