export { notificationHandlers } from './handlers';
export { ownsNotifications } from './ownership';
