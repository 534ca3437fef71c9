export { buy } from './buy';
export { followClock } from './ending';
export { serviceHandlers } from './handlers';
export { serviceJobs } from './jobs';
export { payOpenInvoice } from './pay';
export { quote } from './quote';
export { refund } from './refund';
export { refundUnusedDays, withRefundParties } from './takeDown';
