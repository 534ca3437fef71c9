export { assertCanBuyCandidate, grantCandidate, revokeCandidate } from './purchases';
export { isFindable, standingOf } from './standing';
export { candidatePurchases } from './tables';
