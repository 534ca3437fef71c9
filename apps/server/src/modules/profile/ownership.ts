import type { Owns } from '../../platform/http/ownership';

export const ownsLogins: Owns = async () => false;
