export { notificationHandlers } from './handlers';
export { notify } from './notify';
export { ownsNotifications } from './ownership';
export { notificationPersonalData } from './personalData';
export { countUnreadNotifications, markReadByUrl, sweepNotifications } from './queries';
export { getSettings } from './settings';
