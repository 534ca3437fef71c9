export {
  allowancesOf,
  closeLapsedAllowances,
  drawAllowance,
  findLapsedHolders,
  grantAllowance,
  moveExtraListings,
  revokeAllowances,
  spendAllowance,
} from './allowances';
export { findDueListings, followPeriods } from './flags';
export {
  addPeriod,
  coveredListingIds,
  firstGap,
  lastPeriodEnd,
  periodsOf,
  startPeriod,
  toServicePeriod,
} from './periods';
export { stopPeriods, stopPeriodsOfInvoice } from './stop';
export { type PeriodRow, servicePeriods } from './tables';
