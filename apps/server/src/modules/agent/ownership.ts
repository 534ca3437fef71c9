import type { Owns } from '../../platform/http/ownership';

// PLACEHOLDER
export const ownsInvites: Owns = async () => false;
