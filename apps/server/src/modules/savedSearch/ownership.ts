import type { Owns } from '../../platform/http/ownership';

export const ownsSavedSearches: Owns = async () => false;
