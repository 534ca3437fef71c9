export { markRead, moveApplication } from './answer';
export { recruiterHandlers } from './handlers';
export { ownsApplications } from './ownership';
export { recruiterPersonalData } from './personalData';
