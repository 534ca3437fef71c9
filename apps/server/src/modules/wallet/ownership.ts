import type { Owns } from '../../platform/http/ownership';

// PLACEHOLDER
export const ownsTransactions: Owns = async () => false;
