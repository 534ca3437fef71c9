export { loyaltyHandlers } from './handlers';
export { loyaltyJobs } from './jobs';
export { loyaltyPersonalData } from './personalData';
export { discountPercentOf } from './rank';
export { earnFromSpend, takeBackSpend } from './spend';
export { loyaltySpends, pointEntries } from './tables';
