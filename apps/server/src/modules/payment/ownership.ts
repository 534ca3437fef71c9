import type { Owns } from '../../platform/http/ownership';

// PLACEHOLDER
export const ownsDeposits: Owns = async () => false;
