export { couponHandlers } from './handlers';
export { couponPersonalData } from './personalData';
