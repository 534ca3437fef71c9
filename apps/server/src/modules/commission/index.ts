export { collectDebt, debtOf, earnCommission, earnersOf, takeBackCommission } from './commission';
export { assertWithinLimit, spentThisMonth } from './limit';
export { commissions, memberInvoices } from './tables';
