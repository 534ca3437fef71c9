export { businessHandlers } from './handlers';
export { businessPersonalData } from './personalData';
