import type { Owns } from '../../platform/http/ownership';

// PLACEHOLDER
export const ownsInvoices: Owns = async () => false;
