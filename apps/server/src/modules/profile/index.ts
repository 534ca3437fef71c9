export { profileHandlers } from './handlers';
export { ownsLogins } from './ownership';
