import { ownsConversations } from './modules/inbox';
import { ownsNotifications } from './modules/notification';
import { ownsLogins } from './modules/profile';
import { ownsSavedSearches } from './modules/savedSearch';
import type { Ownership } from './platform/http/ownership';

export const ownership: Ownership = {
  conversation: ownsConversations,
  login: ownsLogins,
  notification: ownsNotifications,
  savedSearch: ownsSavedSearches,
};
