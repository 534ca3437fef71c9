import type { Owns } from '../../platform/http/ownership';

export const ownsNotifications: Owns = async () => false;
