export { exchangeForGift } from './exchange';
export { loyaltyHandlers } from './handlers';
export { loyaltyJobs } from './jobs';
export { loyaltyPersonalData } from './personalData';
export { pointsOf } from './points';
export { discountPercentOf, earnedRankOf } from './rank';
export { earnFromSpend, takeBackSpend } from './spend';
