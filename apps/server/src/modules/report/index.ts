export { reportHandlers } from './handlers';
export { reportPersonalData } from './personalData';
