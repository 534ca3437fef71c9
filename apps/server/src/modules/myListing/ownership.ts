import type { Owns } from '../../platform/http/ownership';

// PLACEHOLDER
export const ownsListings: Owns = async () => false;
