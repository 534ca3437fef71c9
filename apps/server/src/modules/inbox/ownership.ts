import type { Owns } from '../../platform/http/ownership';

export const ownsConversations: Owns = async () => false;
