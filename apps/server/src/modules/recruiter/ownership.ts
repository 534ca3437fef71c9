import type { Owns } from '../../platform/http/ownership';

// PLACEHOLDER
export const ownsApplications: Owns = async () => false;
